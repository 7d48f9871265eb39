{{/* Short enough for "-catalog-quotes-worker" to follow within 63 characters. */}}
{{- define "parapet.name" -}}
{{- ternary .Release.Name (printf "%s-parapet" .Release.Name) (contains "parapet" .Release.Name) | trunc 40 | trimSuffix "-" -}}
{{- end -}}

{{- define "parapet.selector" -}}
app.kubernetes.io/name: parapet
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* Takes (list $ component). */}}
{{- define "parapet.selectorOf" -}}
{{ include "parapet.selector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{/* An object's name, namespace and labels. Takes (list $ component). */}}
{{- define "parapet.metadata" -}}
{{- $root := first . -}}
name: {{ include "parapet.name" $root }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "parapet.selectorOf" . | nindent 2 }}
  app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end -}}

{{- define "parapet.publicUrl" -}}
{{- if .Values.publicUrl -}}
{{ .Values.publicUrl }}
{{- else if .Values.ingress.enabled -}}
{{ ternary "https" "http" .Values.ingress.tls }}://{{ .Values.ingress.host }}
{{- else -}}
{{ fail "Without an ingress, set publicUrl to the address at which people reach Parapet." }}
{{- end -}}
{{- end -}}

{{/* Every part by name, with its arguments and its values, as YAML. */}}
{{- define "parapet.parts" -}}
{{- $parts := dict -}}
{{- range list "gateway" "identity" "catalog-quotes" "assessments" "ai-findings" "chat-gateway" "notifications" -}}
  {{- $_ := set $parts . (merge (dict "args" (list "serve" .)) (deepCopy $.Values.services)) -}}
  {{- if ne . "gateway" -}}
    {{- $_ := set $parts (printf "%s-worker" .) (merge (dict "args" (list "work" .)) (deepCopy $.Values.workers)) -}}
  {{- end -}}
{{- end -}}
{{- $_ := set (get $parts "gateway") "port" 4000 -}}
{{- $_ := set (get $parts "chat-gateway") "port" 4001 -}}
{{- range $name, $part := $parts -}}
  {{- $_ := mergeOverwrite $part (deepCopy $.Values.pods) (deepCopy (get $.Values.parts $name | default dict)) -}}
  {{- $_ := set $part "autoscaled" (and (gt (int $part.replicas) 0) (gt (int $part.maxReplicas) (int $part.replicas))) -}}
{{- end -}}
{{- toYaml $parts -}}
{{- end -}}
