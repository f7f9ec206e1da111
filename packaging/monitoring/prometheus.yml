# An example. The alert rules expect the job to be named headframe.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: headframe
    scrape_interval: 15s
    # Rigs that listen beyond loopback need their token.
    # authorization:
    #   credentials_file: /etc/prometheus/headframe-token
    static_configs:
      - targets: ["localhost:4038"]
