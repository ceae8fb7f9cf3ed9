# The gateway adds the schemas of the events that this file refers to.
openapi: 3.1.0
info:
  title: Ontostream
  version: "1"
  description: >-
    Every error is an object with one field, `error`. On loopback with no tokens, no credentials
    are needed. Otherwise a project's GET needs the scope `read`, its questions and feedback `ask`,
    its manuals either, and all else `publish`.
security: [{}, {token: []}]
paths:
  /api/projects:
    get:
      summary: The projects that the caller may read, each with its last 40 revisions on main and on other branches.
      responses:
        "200":
          description: The projects, by name.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Project"}}}}
  /api/askable:
    get:
      summary: The names of the projects that the caller may ask.
      responses:
        "200":
          description: In order.
          content: {application/json: {schema: {type: array, items: {type: string}}}}
  /api/projects/{project}:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      summary: A project with its last 200 revisions or so, whose reviews list no problems here. Merge bases are left out.
      responses:
        "200":
          description: The project.
          content: {application/json: {schema: {$ref: "#/components/schemas/Project"}}}
    delete:
      summary: Deletes the project's whole state.
      responses: {"202": {$ref: "#/components/responses/accepted"}}
  /api/projects/{project}/refs/{ref}:
    parameters:
      - $ref: "#/components/parameters/project"
      - {name: ref, in: path, required: true, schema: {type: string}}
    delete:
      summary: Deletes a branch.
      responses: {"202": {$ref: "#/components/responses/accepted"}}
  /api/projects/{project}/commits:
    parameters: [{$ref: "#/components/parameters/project"}]
    post:
      summary: Publishes a commit of the ontology. Only `files` is needed.
      requestBody: {$ref: "#/components/requestBodies/commit"}
      responses: {"202": {$ref: "#/components/responses/accepted"}}
  /api/projects/{project}/commits/{id}:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/id"}]
    get:
      summary: How far a commit has come.
      parameters: [{$ref: "#/components/parameters/wait"}]
      responses: {"200": {$ref: "#/components/responses/revision"}}
  /api/projects/{project}/commits/{id}/report:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/id"}]
    get:
      summary: The verdicts of the terms that a closed commit changed or affected.
      parameters: [{$ref: "#/components/parameters/wait"}]
      responses: {"200": {$ref: "#/components/responses/report"}}
  /api/projects/{project}/documents:
    parameters: [{$ref: "#/components/parameters/project"}]
    post:
      summary: Replaces the project's manuals.
      requestBody: {$ref: "#/components/requestBodies/commit"}
      responses: {"202": {$ref: "#/components/responses/accepted"}}
  /api/projects/{project}/documents/{id}:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/id"}]
    get:
      summary: How far a commit of manuals has come. Its review names those that could not be read.
      parameters: [{$ref: "#/components/parameters/wait"}]
      responses: {"200": {$ref: "#/components/responses/revision"}}
  /api/projects/{project}/verdicts:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      summary: A branch's latest review, with every term of its last usable revision.
      parameters: [{name: ref, in: query, schema: {type: string, default: main}}]
      responses: {"200": {$ref: "#/components/responses/report"}}
  /api/projects/{project}/revisions/{serial}:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/serial"}]
    get:
      summary: A page of a closed revision's terms, with the findings that the filter admits.
      parameters:
        - {name: show, in: query, schema: {enum: [changed, new, fixed, old, model, inferences, all], default: changed}}
        - {name: search, in: query, description: "An IRI, OBO id or prefixed name, or words of a label, synonym or code. Exact matches come first.", schema: {type: string}}
        - {name: severity, in: query, description: The least severity., schema: {enum: [note, warning, error]}}
        - {name: offset, in: query, schema: {type: integer, default: 0}}
        - {name: limit, in: query, schema: {type: integer, default: 50, maximum: 200}}
      responses:
        "200":
          description: The page, and how many terms each choice of `show` has.
          content:
            application/json:
              schema:
                type: object
                properties:
                  revision: {$ref: "#/components/schemas/Revision"}
                  base: {anyOf: [{type: "null"}, {$ref: "#/components/schemas/Base"}]}
                  whole: {type: boolean, description: False for an old revision of which only the review is kept.}
                  counts: {type: object, additionalProperties: {type: integer}}
                  findings: {type: object, description: How many findings those terms show., additionalProperties: {type: integer}}
                  verdicts: {type: array, items: {$ref: "#/components/schemas/Verdict"}}
                  repairs: {type: object, additionalProperties: {type: array, items: {type: string}}}
                  accepted: {type: [object, "null"], description: "The `total` of accepted questions, and how many are `holding`."}
  /api/projects/{project}/revisions/{serial}/questions:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/serial"}]
    get:
      summary: The accepted questions, each with its state.
      responses:
        "200":
          description: Those that do not hold come first.
          content: {application/json: {schema: {$ref: "#/components/schemas/QuestionSuite"}}}
  /api/projects/{project}/revisions/{serial}/term:
    parameters: [{$ref: "#/components/parameters/project"}, {$ref: "#/components/parameters/serial"}]
    get:
      summary: One term, with its axioms and repairs in labels, and its neighbours.
      parameters:
        - {name: iri, in: query, required: true, schema: {type: string}}
        - {name: kind, in: query, schema: {enum: [CLASS, OBJECT_PROPERTY, DATA_PROPERTY, ANNOTATION_PROPERTY, INDIVIDUAL]}}
      responses:
        "200":
          description: The term.
          content:
            application/json:
              schema:
                type: object
                properties:
                  revision: {$ref: "#/components/schemas/Revision"}
                  verdict: {$ref: "#/components/schemas/Verdict"}
                  english: {type: array, items: {type: string}}
                  manchester: {type: array, items: {type: string}}
                  repairs: {type: object, additionalProperties: {type: array, items: {type: string}}}
                  statements: {type: array, description: "Its annotations, and all that is said of an individual.", items: {$ref: "#/components/schemas/Difference"}}
                  judged: {type: boolean, description: "False for an imported or removed term, and for an individual."}
                  neighbours: {type: array, description: At most 200 of each relation., items: {type: object}}
                  neighbourCounts: {type: object, additionalProperties: {type: integer}}
  /api/projects/{project}/manual:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      summary: 300 passages of a current manual, around an answer's source.
      parameters:
        - {name: document, in: query, required: true, schema: {type: string}}
        - {name: quote, in: query, schema: {type: string}}
        - {name: page, in: query, schema: {type: integer}}
        - {name: heading, in: query, schema: {type: string}}
        - {name: offset, in: query, description: Starts at this passage instead., schema: {type: integer}}
      responses:
        "200":
          description: The passages, without their vectors.
          content:
            application/json:
              schema:
                type: object
                properties:
                  document: {type: string}
                  title: {type: string}
                  frontMatter: {anyOf: [{type: "null"}, {$ref: "#/components/schemas/FrontMatter"}]}
                  manualsRevision: {type: integer}
                  total: {type: integer}
                  offset: {type: integer}
                  cited: {type: integer, description: The position of the passage that the source leads to.}
                  marks: {type: object, description: "The quote's `start` and `end` in each passage's text, by position. Empty where it is not found."}
                  passages: {type: array, items: {$ref: "#/components/schemas/Passage"}}
  /api/projects/{project}/questions:
    parameters: [{$ref: "#/components/parameters/project"}]
    post:
      summary: Answers a `question` or an `event` with citations, or declines.
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Query"}}}}
      responses:
        "200":
          description: The answer or the refusal.
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
  /api/projects/{project}/feedback:
    parameters: [{$ref: "#/components/parameters/project"}]
    post:
      summary: Says whether an answer helped.
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Feedback"}}}}
      responses: {"202": {$ref: "#/components/responses/accepted"}}
  /api/projects/{project}/gaps:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      summary: What the ontology and the manuals still lack, from declined questions and feedback.
      parameters:
        - {name: offset, in: query, schema: {type: integer, default: 0}}
        - {name: limit, in: query, description: By default there is none., schema: {type: integer}}
      responses:
        "200":
          description: The gaps, the most asked first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Gap"}}}}
  /api/projects/{project}/gaps/questions:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      summary: The questions behind the gaps, and those with comments, each with its answer.
      parameters:
        - {name: state, in: query, schema: {type: string, enum: [open, closed, commented, all], default: open}}
        - {name: kind, in: query, schema: {type: string, enum: [ontology, manuals]}}
        - {name: term, in: query, description: "An IRI, or empty for the questions that name no term.", schema: {type: string}}
        - {name: offset, in: query, schema: {type: integer, default: 0}}
        - {name: limit, in: query, schema: {type: integer, default: 50, maximum: 200}}
      responses:
        "200":
          description: A page of them, the most asked first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  items: {type: array, items: {$ref: "#/components/schemas/GapQuestion"}}
  /api/verify:
    post:
      summary: Judges a Turtle document against an intention. Any valid token will do.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [intention, turtle]
              properties: {id: {type: string}, intention: {type: string}, turtle: {type: string}}
      responses:
        "200":
          description: The verdict.
          content: {application/json: {schema: {$ref: "#/components/schemas/RestrictionVerdict"}}}
  /api/events:
    get:
      summary: Verdicts and reviews as server-sent events named `verdict` and `review`.
      parameters:
        - {name: project, in: query, description: Without it the token must cover all projects., schema: {type: string}}
        - {name: only, in: query, schema: {enum: [verdict, review]}}
        - {name: from, in: query, schema: {enum: [now, beginning], default: now}}
        - {name: Last-Event-ID, in: header, description: Resumes after that event., schema: {type: string}}
      responses: {"200": {$ref: "#/components/responses/events"}}
  /api/activity:
    get:
      summary: An `activity` event with the project's name whenever one of its revisions moves, and a `heartbeat` after five quiet seconds.
      responses: {"200": {$ref: "#/components/responses/events"}}
  /api/lag:
    get:
      summary: How much work each processor and worker lane has yet to do.
      responses: {"200": {description: "A list of `name`, `queue`, `state`, `lag`, and `waiting`, the part of the lag that is in its stores."}}
  /api/dead-letters:
    get:
      summary: The last 200 dead letters, without their values.
      responses:
        "200":
          description: Oldest first.
          content:
            application/json:
              schema:
                type: array
                items:
                  allOf: [{$ref: "#/components/schemas/DeadLetter"}]
                  properties: {replayable: {type: boolean}, replayedAt: {type: [integer, "null"]}}
  /api/dead-letters/{id}/replay:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      summary: Puts a dead letter's record back on its topic, once.
      responses:
        "202": {$ref: "#/components/responses/accepted"}
        "409": {description: It has been replayed already.}
  /api/session:
    get:
      summary: The caller's projects and scopes.
      responses: {"200": {$ref: "#/components/responses/grant"}}
    post:
      summary: Trades the bearer token for a cookie.
      responses: {"200": {$ref: "#/components/responses/grant"}}
    delete:
      summary: Removes the cookie.
      responses: {"200": {$ref: "#/components/responses/grant"}}
  /hooks/{project}:
    parameters: [{$ref: "#/components/parameters/project"}]
    post:
      summary: Prompts a fetch of the project's registered repository.
      description: >-
        Served by `up` and `run repositories`. It takes no token; one of the three headers must prove
        the repository's webhook secret. Nothing in the body is used.
      security: [{}]
      parameters:
        - {name: X-Hub-Signature-256, in: header, description: "GitHub's signature.", schema: {type: string}}
        - {name: webhook-signature, in: header, description: "GitLab's, with `webhook-id` and `webhook-timestamp`.", schema: {type: string}}
        - {name: X-Gitlab-Token, in: header, description: "GitLab's plain secret token.", schema: {type: string}}
      responses:
        "200": {description: A fetch follows.}
        "401": {description: "The signature is wrong, or the project has no webhook secret."}
  /health/live:
    get:
      summary: 503 where a part of the process has stopped for good.
      responses: {"200": {description: Alive.}}
  /health/ready:
    get:
      summary: 503 until work can flow.
      responses: {"200": {description: "`bootstrapServers` and `schemaRegistryUrl`."}}
  /metrics:
    get:
      summary: This process's metrics. A project that the caller may not read has a number in place of its name.
      responses: {"200": {description: Prometheus text.}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    project: {name: project, in: path, required: true, schema: {type: string, maxLength: 100}}
    id: {name: id, in: path, required: true, schema: {type: string}}
    serial:
      {name: serial, in: path, required: true, description: "A revision's `serial`, or `latest` for the last usable one on main.", schema: {type: string}}
    wait:
      {name: wait, in: query, description: Seconds to wait for it to close., schema: {type: integer, default: 0, maximum: 30}}
  requestBodies:
    commit:
      content:
        application/json: {schema: {$ref: "#/components/schemas/Change"}}
        application/avro: {schema: {description: "A container file of `Change` records: chunks, then their commit."}}
  responses:
    accepted:
      description: Durable in Kafka, under this id.
      content: {application/json: {schema: {type: object, properties: {id: {type: string}}}}}
    revision:
      description: The revision. 404 until the extractor has taken the commit.
      content: {application/json: {schema: {$ref: "#/components/schemas/Revision"}}}
    report:
      description: The verdicts and the review.
      content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
    events:
      description: A stream that stays open. A gateway serves 100 at once.
      content: {text/event-stream: {}}
    grant:
      description: "`projects`, `scopes`, and `signedIn`, which is false where no token is asked for."
  schemas:
    Project:
      type: object
      properties:
        project: {type: string}
        revisions: {type: array, items: {$ref: "#/components/schemas/Revision"}}
        bases: {type: object, description: "What they were compared with, by serial.", additionalProperties: {$ref: "#/components/schemas/Base"}}
        documents: {anyOf: [{type: "null"}, {$ref: "#/components/schemas/Revision"}]}
    Base:
      type: object
      properties:
        project: {type: string}
        serial: {type: integer}
        ref: {type: string}
        revision: {type: integer}
        source: {type: string}
        commit: {type: boolean, description: "False for a merge base, and for what is left of a deleted branch."}
