# An always-on server on Render, with its matches on a lasting disk. See docs/hosting.md.
services:
  - type: web
    name: scopa
    runtime: python
    plan: starter # the free plan sleeps, and has no disk
    buildCommand: pip install --requirement requirements/run.txt && pip install --no-deps .
    startCommand: scopa serve --port $PORT --public-url $RENDER_EXTERNAL_URL
    healthCheckPath: /healthz
    disk:
      name: scopa
      mountPath: /var/data
      sizeGB: 1
    envVars:
      - key: SCOPA_HOST
        value: 0.0.0.0
      - key: SCOPA_DATABASE_URL
        value: /var/data/scopa.db # all else is wiped at each deploy
      - key: SCOPA_TRUSTED_PROXIES
        value: 10.0.0.0/8 # not *, which would believe whatever address a visitor claimed
      - key: SCOPA_BOT_PROCESSES
        value: "1" # the default counts the cores of the whole machine
