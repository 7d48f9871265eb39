{{- range $name, $part := include "parapet.parts" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "parapet.metadata" (list $ $name) | nindent 2 }}
spec:
  maxUnavailable: {{ toJson $part.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "parapet.selectorOf" (list $ $name) | nindent 6 }}
{{- end }}
