# One manuscript's audit: what check, fix, convert and run all execute.
# Each `ref` is a plain Java step, bound in dev.citegate.pipeline.Steps.
- route:
    id: citegate-audit
    from:
      uri: direct:citegate-audit
      steps:
        - process: {ref: read}
        - to: direct:citegate-index
        - process: {ref: choose-style}
        - process: {ref: look-up}
        - process: {ref: ground}
        - process: {ref: check}
        - to: direct:citegate-settle
        # A conversion is tried again without what the referee objects to.
        - loop:
            doWhile: true
            expression: {ref: needs-conversion}
            steps:
              - process: {ref: convert}
              - to: direct:citegate-recheck
        - to: direct:citegate-settle
        - filter:
            expression: {ref: needs-list}
            steps:
              - process: {ref: rebuild-list}
              - to: direct:citegate-recheck
              - to: direct:citegate-settle
        - process: {ref: judge}

# Manuscript in; RefList and InTextList out, linked.
- route:
    id: citegate-index
    from:
      uri: direct:citegate-index
      steps:
        - process: {ref: find-references}
        - process: {ref: find-citations}

# One fix can uncover or displace another, so correct until nothing changes.
- route:
    id: citegate-settle
    from:
      uri: direct:citegate-settle
      steps:
        - loop:
            doWhile: true
            expression: {ref: is-correctable}
            steps:
              - process: {ref: correct}
              - to: direct:citegate-recheck

# Edited text is read like a new draft: no step trusts a span from before the edit, and the referee compares the two.
- route:
    id: citegate-recheck
    from:
      uri: direct:citegate-recheck
      steps:
        - process: {ref: reread}
        - to: direct:citegate-index
        - process: {ref: recheck}
