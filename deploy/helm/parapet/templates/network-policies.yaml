{{- with .Values.networkPolicy }}
{{- if .enabled }}
# Services and workers talk only through NATS, so nothing but Prometheus has any reason to reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "parapet.metadata" (list $ "all") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "parapet.selector" $ | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- with .metricsFrom }}
  ingress:
    - from: {{ toJson . }}
      ports: [{ port: 9464 }]
  {{- end }}
  egress:
    {{- include "parapet.egress" $ | nindent 4 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "parapet.metadata" (list $ "gateway") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "parapet.selectorOf" (list $ "gateway") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 4000 }]
      {{- with .gatewayFrom }}
      from: {{ toJson . }}
      {{- end }}
  egress:
    - ports: [{ port: 4001 }]
      to:
        - podSelector:
            matchLabels:
              {{- include "parapet.selectorOf" (list $ "chat-gateway") | nindent 14 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "parapet.metadata" (list $ "chat-gateway") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "parapet.selectorOf" (list $ "chat-gateway") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 4001 }]
      from:
        - podSelector:
            matchLabels:
              {{- include "parapet.selectorOf" (list $ "gateway") | nindent 14 }}
{{- with .outside }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "parapet.metadata" (list $ "outside") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "parapet.selector" $ | nindent 6 }}
    matchExpressions:
      - key: app.kubernetes.io/component
        operator: In
        values: [identity, ai-findings, ai-findings-worker, notifications, notifications-worker]
  policyTypes: [Egress]
  egress: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}
