{{- range $name, $part := include "parapet.parts" . | fromYaml }}
{{- with $part.port }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "parapet.metadata" (list $ $name) | nindent 2 }}
spec:
  selector:
    {{- include "parapet.selectorOf" (list $ $name) | nindent 4 }}
  ports:
    - { name: http, port: {{ . }}, targetPort: http }
{{- end }}
{{- end }}
