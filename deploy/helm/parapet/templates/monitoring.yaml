{{- if .Values.monitoring.podMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "parapet.metadata" (list . "metrics") | fromYaml | merge (dict "labels" (deepCopy .Values.monitoring.labels)) | toYaml | nindent 2 }}
spec:
  # Makes job="parapet".
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      {{- include "parapet.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
{{- end }}
{{- if .Values.monitoring.prometheusRule }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "parapet.metadata" (list . "alerts") | fromYaml | merge (dict "labels" (deepCopy .Values.monitoring.labels)) | toYaml | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
