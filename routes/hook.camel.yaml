# One write in, the verdict on its citations out. A write that is skipped never gets here.
# Each `ref` is a plain Java step, bound in dev.citegate.pipeline.HookRoute.
- route:
    id: citegate-hook
    from:
      uri: direct:citegate-hook
      steps:
        # The write and the corpus are read while Camel starts.
        - process: {ref: await-corpus}
        - process: {ref: match-citations}
        - process: {ref: flag-unknown-sources}
        - process: {ref: check-wording}
        - process: {ref: give-verdict}
