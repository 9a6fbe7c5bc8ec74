# A knowledge base in, the survey of its citations out.
# Each `ref` is a plain Java step, bound in dev.citegate.pipeline.KbRoute.
- route:
    id: citegate-kb
    from:
      uri: direct:citegate-kb
      steps:
        - process: {ref: find-notes}
        - process: {ref: scan-notes}
        - process: {ref: resolve-identifiers}
        - process: {ref: append-log}
