{{- range $name, $part := include "parapet.parts" . | fromYaml }}
{{- if $part.autoscaled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "parapet.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "parapet.name" $ }}-{{ $name }}
  minReplicas: {{ int $part.replicas }}
  maxReplicas: {{ int $part.maxReplicas }}
  {{- if $part.metrics }}
  metrics: {{ toJson $part.metrics }}
  {{- else }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ int $part.targetCpuPercent }} }
  {{- end }}
{{- end }}
{{- end }}
