# For "promtool test rules". Each case compares every alert that fires, so a rule that fires wrongly fails it too.
rule_files: [../../packaging/monitoring/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a healthy rig, a paused GPU and a window that is not mining raise nothing
    interval: 1m
    input_series:
      - {series: 'up{job="headframe", instance="a"}', values: 1x30 0 1x30}
      - {series: 'headframe_running{instance="a"}', values: 1x60}
      - {series: 'headframe_running_seconds{instance="a"}', values: 0+60x30 0+60x30}
      - {series: 'headframe_devices{instance="a"}', values: 2x60}
      - {series: 'headframe_device_hashes_total{instance="a", device="x"}', values: 0+600x30 0+600x30}
      - {series: 'headframe_device_state{instance="a", device="x", state="mining"}', values: 1x60}
      - {series: 'headframe_device_temperature_celsius{instance="a", device="x", sensor="core"}', values: 85x60}
      - {series: 'headframe_device_target_celsius{instance="a", device="x", sensor="core"}', values: 85x60}
      - {series: 'headframe_device_cutoff_celsius{instance="a", device="x", sensor="core"}', values: 86x60}
      - {series: 'headframe_device_shares_total{instance="a", device="x", result="accepted"}', values: 0+10x60}
      - {series: 'headframe_device_shares_total{instance="a", device="x", result="miscomputed"}', values: 0+0.1x60}
      - {series: 'headframe_device_hashes_per_second{instance="a", device="y"}', values: 0x60}
      - {series: 'headframe_device_hashes_total{instance="a", device="y"}', values: 0+600x20 12000x40}
      - {series: 'headframe_device_state{instance="a", device="y", state="paused"}', values: 1x60}
      - {series: 'headframe_pool_state{instance="a", position="0", state="active"}', values: 1x60}
      - {series: 'headframe_pool_state{instance="a", position="1", state="active"}', values: 0x60}
      - {series: 'headframe_pool_shares_total{instance="a", position="0", result="accepted"}', values: 0+1x60}
      - {series: 'headframe_pool_shares_total{instance="a", position="0", result="stale"}', values: 0x40 1x20}
      - {series: 'headframe_pool_shares_total{instance="a", position="1", result="rejected"}', values: 0x10 2x50}
      - {series: 'headframe_running{instance="window"}', values: 0x60}
      - {series: 'headframe_devices{instance="window"}', values: 0x60}
      - {series: 'headframe_group_practice{instance="window"}', values: 1x60}
      - {series: 'headframe_device_hashes_per_second{instance="window", device="x"}', values: 0x60}
      - {series: 'headframe_pool_state{instance="window", state="active"}', values: 0x60}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 60m, exp_samples: []}

  - name: each fault raises its own alert
    interval: 1m
    input_series:
      - {series: 'up{job="headframe", instance="down"}', values: 1x50 0x10}
      - {series: 'headframe_running{instance="empty"}', values: 1x60}
      - {series: 'headframe_devices{instance="empty"}', values: 6x30 0x30}
      - {series: 'headframe_devices{instance="riser"}', values: 6x30 5x30}
      - {series: 'headframe_running_seconds{instance="crashes"}', values: 0+60x10 0+60x10 0+60x10 0+60x10 0+60x20}
      - {series: 'headframe_reload_refused{instance="typo"}', values: 0x50 1x10}
      - {series: 'headframe_running{instance="practice"}', values: 1x60}
      - {series: 'headframe_group_practice{instance="practice"}', values: 1x60}
      - {series: 'headframe_running{instance="failed"}', values: 1x60}
      - {series: 'headframe_device_hashes_per_second{instance="failed", device="x"}', values: 0x60}
      - {series: 'headframe_device_state{instance="failed", device="x", state="resting"}', values: 1x60}
      - {series: 'headframe_running{instance="idle"}', values: 1x60}
      - {series: 'headframe_device_hashes_per_second{instance="idle", device="x"}', values: 0x60}
      - {series: 'headframe_device_state{instance="idle", device="x", state="paused"}', values: 0x60}
      - {series: 'headframe_device_hashes_total{instance="slow", device="x"}', values: 0+600x390 234300+300x40}
      - {series: 'headframe_device_state{instance="slow", device="x", state="mining"}', values: 1x430}
      - {series: 'headframe_device_temperature_celsius{instance="hot", device="x", sensor="memory"}', values: 98x60}
      - {series: 'headframe_device_cutoff_celsius{instance="hot", device="x", sensor="memory"}', values: 100x60}
      - {series: 'headframe_device_heat_paused{instance="fan", device="x"}', values: 0x40 1x3 0x5 1x3 0x10}
      - {series: 'headframe_device_shares_total{instance="clock", device="x", result="miscomputed"}', values: 0x40 5x20}
      - {series: 'headframe_running{instance="offline"}', values: 1x60}
      - {series: 'headframe_pool_state{instance="offline", state="active"}', values: 1x50 0x10}
      - {series: 'headframe_pool_state{instance="backup", state="retrying"}', values: 1x45 0x1 1x15}
      - {series: 'headframe_pool_state{instance="backup", state="connecting"}', values: 0x45 1x1 0x15}
      - {series: 'headframe_pool_shares_total{instance="far", result="accepted"}', values: 0+9x60}
      - {series: 'headframe_pool_shares_total{instance="far", result="stale"}', values: 0+1x60}
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - {labels: '{alertname="HeadframeRigDown", instance="down"}', value: 1}
          - {labels: '{alertname="HeadframeNoDevices", instance="empty"}', value: 1}
          - {labels: '{alertname="HeadframeDeviceLost", instance="riser"}', value: 1}
          - {labels: '{alertname="HeadframeRestarting", instance="crashes"}', value: 1}
          - {labels: '{alertname="HeadframeReloadRefused", instance="typo"}', value: 1}
          - {labels: '{alertname="HeadframePractising", instance="practice"}', value: 1}
          - {labels: '{alertname="HeadframeDeviceFailed", instance="failed"}', value: 1}
          - {labels: '{alertname="HeadframeDeviceIdle", instance="idle"}', value: 1}
          - {labels: '{alertname="HeadframeDeviceHot", instance="hot"}', value: 1}
          - {labels: '{alertname="HeadframePausedByHeat", instance="fan"}', value: 1}
          - {labels: '{alertname="HeadframeDeviceMiscomputes", instance="clock"}', value: 1}
          - {labels: '{alertname="HeadframeNoPool", instance="offline"}', value: 1}
          - {labels: '{alertname="HeadframePoolFailing", instance="backup"}', value: 1}
          - {labels: '{alertname="HeadframeSharesLost", instance="far"}', value: 1}
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 425m
        exp_samples:
          - {labels: '{alertname="HeadframeHashrateLow", instance="slow"}', value: 1}

  - name: a summary names the rig and the device
    interval: 1m
    input_series:
      - {series: 'headframe_device_state{instance="rig7:4038", index="3", state="resting"}', values: 1x5}
    alert_rule_test:
      - alertname: HeadframeDeviceFailed
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical, instance: "rig7:4038", index: "3", state: resting}
            exp_annotations:
              summary: Device 3 of rig7:4038 has failed
              description: It is tried again hourly. The log says why.
