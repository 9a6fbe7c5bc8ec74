# `citegate serve`: the page and the HTTP API. Each `ref` is bound in dev.citegate.server.WebSteps.
# An upload is read by its step, into memory, and then goes down the audit route.
- route:
    id: citegate-check-upload
    from:
      uri: platform-http:/api/check
      parameters: {httpMethodRestrict: POST, useBodyHandler: false}
      steps:
        - process: {ref: check-upload}

- route:
    id: citegate-fix-upload
    from:
      uri: platform-http:/api/fix
      parameters: {httpMethodRestrict: POST, useBodyHandler: false}
      steps:
        - process: {ref: fix-upload}

- route:
    id: citegate-convert-upload
    from:
      uri: platform-http:/api/convert
      parameters: {httpMethodRestrict: POST, useBodyHandler: false}
      steps:
        - process: {ref: convert-upload}

- route:
    id: citegate-find-styles
    from:
      uri: platform-http:/api/styles
      parameters: {httpMethodRestrict: GET, useBodyHandler: false}
      steps:
        - process: {ref: find-styles}

- route:
    id: citegate-openapi
    from:
      uri: platform-http:/openapi.yaml
      parameters: {httpMethodRestrict: GET, useBodyHandler: false}
      steps:
        - process: {ref: openapi}

- route:
    id: citegate-page
    from:
      uri: platform-http:/
      parameters: {httpMethodRestrict: GET, useBodyHandler: false}
      steps:
        - process: {ref: page}

- route:
    id: citegate-page-style
    from:
      uri: platform-http:/app.css
      parameters: {httpMethodRestrict: GET, useBodyHandler: false}
      steps:
        - process: {ref: page-style}

- route:
    id: citegate-page-script
    from:
      uri: platform-http:/app.js
      parameters: {httpMethodRestrict: GET, useBodyHandler: false}
      steps:
        - process: {ref: page-script}
