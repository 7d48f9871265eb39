# Sample Prometheus alerts. docs/monitoring.md explains the metrics, and docs/operations.md what to do about each alert.
# Every replica reports the same backlog, hence `max`. With several installations in one Prometheus, add the label that
# tells them apart to each `by`.
groups:
  - name: parapet
    rules:
      - alert: ParapetNotScraped
        expr: absent(parapet_part_up)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No Parapet process reports metrics.

      - alert: ParapetPartDown
        expr: max by (part, role) (max_over_time(parapet_part_up[1d])) unless max by (part, role) (parapet_part_up)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of the {{ $labels.part }} {{ $labels.role }} is running.'

      - alert: ParapetServerUnreachable
        expr: count by (server) (parapet_server_up == 0)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value }} parts cannot reach {{ $labels.server }}.'

      - alert: ParapetRestarting
        expr: changes(process_start_time_seconds[30m]) > 3 and on (job, instance) max_over_time(parapet_part_up[30m])
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} has restarted {{ $value }} times in half an hour.'

      - alert: ParapetRequestsFailing
        expr: |
          sum(rate(parapet_http_requests_total{status=~"5..", route!="other"}[5m]))
            / sum(rate(parapet_http_requests_total{route!="other"}[5m])) > 0.02
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of API requests fail on the server.'

      - alert: ParapetRequestsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(parapet_http_request_duration_seconds_bucket[5m]))) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'One API request in twenty takes longer than {{ $value | humanizeDuration }}.'

      # `increase` misses the step from no series to 1, which the second half catches.
      - alert: ParapetStorageFull
        expr: |
          sum(increase(parapet_http_requests_total{status="507"}[15m])) > 0
            or sum(parapet_http_requests_total{status="507"} unless parapet_http_requests_total{status="507"} offset 15m)
        labels: { severity: critical }
        annotations:
          summary: Changes are refused because the database or the file store is full.

      - alert: ParapetEventsLagging
        expr: max by (subscriber) (parapet_outbox_lag_seconds) > 120
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Events have waited {{ $value | humanizeDuration }} for {{ $labels.subscriber }}.'

      - alert: ParapetEventsParked
        expr: max by (part) (parapet_parked_events) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.part }} could not apply {{ $value }} events.'

      - alert: ParapetJobsWaiting
        expr: max by (part, queue) (parapet_job_wait_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A {{ $labels.queue }} job has waited {{ $value | humanizeDuration }} for a {{ $labels.part }} worker.'

      - alert: ParapetJobsFailed
        expr: max by (part, queue) (parapet_jobs{state="failed"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} {{ $labels.queue }} jobs of {{ $labels.part }} have used all their attempts.'

      - alert: ParapetSweepFailing
        expr: |
          sum by (part, name) (rate(parapet_steps_total{kind="sweep", outcome!="ok"}[10m]))
            / sum by (part, name) (rate(parapet_steps_total{kind="sweep"}[10m])) > 0.5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'The sweep "{{ $labels.name }}" of {{ $labels.part }} keeps failing.'
