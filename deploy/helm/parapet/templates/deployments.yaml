{{- range $name, $part := include "parapet.parts" . | fromYaml }}
{{- $context := dict "root" $ "component" $name "pod" $part }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "parapet.metadata" (list $ $name) | nindent 2 }}
spec:
  {{- if not $part.autoscaled }}
  replicas: {{ int $part.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "parapet.selectorOf" (list $ $name) | nindent 6 }}
  template:
    {{- include "parapet.pod" $context | nindent 4 }}
      terminationGracePeriodSeconds: {{ int $part.stopSeconds }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "parapet.selectorOf" (list $ $name) | nindent 14 }}
        {{- end }}
      containers:
        - name: parapet
          args: {{ toJson $part.args }}
          {{- include "parapet.container" $context | nindent 10 }}
          ports:
            - { name: metrics, containerPort: 9464 }
            {{- with $part.port }}
            - { name: http, containerPort: {{ . }} }
            {{- end }}
          # These ask the one process. The /readyz on the gateway's own port asks every service, and as a probe would
          # turn the loss of one into the loss of all.
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 5
          # Patient, because typesetting a long report keeps a process from answering.
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 9
          {{- if $part.port }}
          # Connections keep coming until every proxy has heard that the pod is leaving.
          lifecycle:
            preStop:
              sleep: { seconds: 10 }
          {{- end }}
{{- end }}
