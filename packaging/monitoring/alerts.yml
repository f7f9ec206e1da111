# Prometheus alert rules for Headframe rigs.
groups:
  - name: headframe-rigs
    rules:
      - alert: HeadframeRigDown
        expr: up{job="headframe"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"
          description: The rig is off or unreachable, its engine has hung, or the token is wrong.

      - alert: HeadframeNoDevices
        expr: headframe_devices == 0 and headframe_running == 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no device to mine with"
          description: Run headframe-cli doctor on the rig.

      - alert: HeadframeDeviceLost
        expr: 0 < headframe_devices < max_over_time(headframe_devices[6h])
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has fewer devices than it had"
          description: Unless a GPU was switched off on purpose, check its riser and its power.

      - alert: HeadframeRestarting
        expr: resets(headframe_running_seconds[1h]) > 3
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps starting again"
          description: A driver may be crashing. See journalctl -u headframe.

      - alert: HeadframeReloadRefused
        expr: headframe_reload_refused == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} refused its new settings"
          description: It mines on with the old ones, but could not start again. The log names the fault.

      - alert: HeadframePractising
        expr: headframe_group_practice == 1 and on (job, instance) headframe_running == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} practises, which earns nothing"
          description: Give the profile a pool.

  - name: headframe-devices
    rules:
      - alert: HeadframeDeviceFailed
        expr: headframe_device_state{state="resting"} == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} has failed"
          description: It is tried again hourly. The log says why.

      - alert: HeadframeDeviceIdle
        expr: |
          headframe_device_hashes_per_second == 0
          and on (job, instance) headframe_running == 1
          unless on (job, instance, device) headframe_device_state{state=~"paused|resting"} == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} is not hashing"
          description: It is not paused, so it lacks a job or cannot finish preparing.

      - alert: HeadframeHashrateLow
        expr: |
          rate(headframe_device_hashes_total[10m]) < 0.8 * rate(headframe_device_hashes_total[6h] offset 10m)
          and on (job, instance, device) headframe_device_state{state="mining"} == 1
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} has lost over a fifth of its hashrate"
          description: Check its temperature and clocks, and what else uses the GPU.

      - alert: HeadframeDeviceHot
        expr: >
          headframe_device_temperature_celsius >= headframe_device_cutoff_celsius - 3
          unless headframe_device_temperature_celsius <= headframe_device_target_celsius
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} is near its {{ $labels.sensor }} cut-off"
          description: Check the fans and the air flow.

      - alert: HeadframePausedByHeat
        expr: avg_over_time(headframe_device_heat_paused[30m]) > 0.1
        labels: {severity: critical}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} keeps pausing for heat"
          description: It has reached its cut-off, or lost its temperature sensor.

      - alert: HeadframeDeviceMiscomputes
        expr: >
          increase(headframe_device_shares_total{result="miscomputed"}[1h]) > 2
          > ignoring (result) 0.03 * sum without (result) (increase(headframe_device_shares_total[1h]))
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.index }} of {{ $labels.instance }} computes wrongly"
          description: Over 3% of its shares are hardware errors. Lower the overclock, above all of the VRAM.

  - name: headframe-pools
    rules:
      - alert: HeadframeNoPool
        expr: |
          max by (job, instance, group) (headframe_pool_state{state="active"}) == 0
          and on (job, instance) headframe_running == 1
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no pool for profile {{ $labels.group }}"
          description: Check the network, and the log for a refused login.

      - alert: HeadframePoolFailing
        expr: sum without (state) (headframe_pool_state{state=~"connecting|retrying|refused"}) == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot use {{ $labels.pool }}"
          description: A backup may be doing its work.

      - alert: HeadframeSharesLost
        expr: |
          sum without (result) (increase(headframe_pool_shares_total{result=~"rejected|stale"}[1h]))
          / (sum without (result) (increase(headframe_pool_shares_total[1h])) >= 20) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} loses over 5% of its shares at {{ $labels.pool }}"
          description: Try a nearer server of the pool, and see the log for its reasons.
