openapi: 3.1.0
info:
  title: citegate
  version: "1"
  description: >-
    Audits, corrects and converts the citations of a manuscript. The server keeps nothing between requests.
    A manuscript with faults is answered with 200; Citegate-Verdict tells whether it passed.
security:
  - {}
  - token: []
paths:
  /api/check:
    post:
      operationId: check
      summary: Audit a manuscript as it is
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              allOf:
                - $ref: "#/components/schemas/Upload"
                - properties:
                    format:
                      type: string
                      enum: [json, html, article]
                      default: json
                      description: The audit JSON, the audit page, or its article with a checkbox for each correction
      responses:
        "200":
          description: The audit
          headers:
            Citegate-Verdict: {$ref: "#/components/headers/Verdict"}
            Citegate-Errors: {$ref: "#/components/headers/Count"}
            Citegate-Warnings: {$ref: "#/components/headers/Count"}
            Citegate-Corrections: {$ref: "#/components/headers/Count"}
          content:
            application/json:
              schema:
                type: object
                description: As `citegate check --format json` prints it. docs/citation_audit.schema.json is its schema.
            text/html:
              schema: {type: string}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Busy"}
  /api/fix:
    post:
      operationId: fix
      summary: Make the corrections that are certain
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              allOf:
                - $ref: "#/components/schemas/Upload"
                - properties:
                    accept:
                      type: string
                      description: Make no correction but these, named by the values of the article's checkboxes, between spaces
                    decline:
                      type: string
                      description: Corrections to leave out, named likewise
      responses:
        "200": {$ref: "#/components/responses/File"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Busy"}
  /api/convert:
    post:
      operationId: convert
      summary: Convert a manuscript to another style
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              allOf:
                - $ref: "#/components/schemas/Upload"
                - required: [to]
                  properties:
                    to: {type: string, description: "A style's id, or a journal's title"}
      responses:
        "200": {$ref: "#/components/responses/File"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Busy"}
  /api/styles:
    get:
      operationId: findStyles
      summary: Find a style or a journal
      parameters:
        - name: q
          in: query
          description: Words of its title, or their beginnings. Without any, citegate's own styles are listed.
          schema: {type: string}
      responses:
        "200":
          description: Up to 40 styles, the closest first
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [id, title]
                  properties:
                    id: {type: string}
                    title: {type: string}
        4XX: {$ref: "#/components/responses/Refused"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed if the server was started with a token}
  schemas:
    Upload:
      type: object
      required: [file]
      properties:
        file: {type: string, format: binary, description: "A manuscript, whose name tells its format, or a project as a .zip"}
        library:
          type: array
          items: {type: string, format: binary}
          description: BibTeX, RIS or CSL-JSON to verify entries and resolve keys against
        main: {type: string, description: The manuscript's path in a zip that holds several}
        style: {type: string, description: "A style's id, or a journal's title. Without it the style is detected."}
        locale: {type: string, description: "The language of a named style's terms and dates, such as de or en-GB"}
        online: {type: boolean, description: Whether the references' details are sent to the registries}
        author: {type: array, items: {type: string}, description: "The paper's authors, for the self-citation ratio"}
        paper-type: {type: string, enum: [imrad, literature-review, theoretical, case-study, policy-brief, conference]}
        today: {type: string, format: date, description: The date to count ages from}
        ignore: {type: array, items: {type: string}, description: Rules whose findings are only counted}
        encoding: {type: string, default: UTF-8, description: Of text files}
  headers:
    Verdict:
      schema: {type: string, enum: [passed, failed, not-checked]}
    Count:
      schema: {type: integer}
  responses:
    File:
      description: >-
        The file that was sent, changed: Word with tracked changes, a zip for a zip, and Markdown for a PDF.
        The errors and warnings that are counted are those left in it.
      headers:
        Content-Disposition: {schema: {type: string}}
        Citegate-Verdict: {$ref: "#/components/headers/Verdict"}
        Citegate-Errors: {$ref: "#/components/headers/Count"}
        Citegate-Warnings: {$ref: "#/components/headers/Count"}
        Citegate-Corrections: {$ref: "#/components/headers/Count"}
      content:
        application/octet-stream:
          schema: {type: string, format: binary}
    Refused:
      description: >-
        One line that names the cause. 400, a bad field; 401, no token; 403, a foreign Origin or Host, or look-ups that
        are turned off; 408, a stalled upload; 413, over a limit; 415, not multipart; 422, a file that cannot be used.
      headers:
        Citegate-Manuscripts:
          description: The paths that `main` may name, percent-encoded and between commas
          schema: {type: string}
      content:
        text/plain:
          schema: {type: string}
    Busy:
      description: The server has no room for another upload
      headers:
        Retry-After: {description: Seconds, schema: {type: integer}}
      content:
        text/plain:
          schema: {type: string}
