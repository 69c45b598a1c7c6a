# The prose and examples of the OpenAPI document. Paths and schemas are added from the code.
openapi: 3.1.0
info:
  title: Ledgerdemain
  version: "1"
  description: |
    A ledger of magic for tabletop campaigns. Each accepted command becomes one numbered entry, and every view is folded from the entries.

    Send a key as `Authorization: Bearer KEY`. In a browser that is signed in, **Try it out** works without one.
    A list is `{"items": [...], "next": URL or null}`. An error is an RFC 9457 problem with a stable `code`, and records nothing.
servers:
  - url: /
security:
  - key: []
tags:
  - {name: Campaign, description: Start and list campaigns}
  - {name: Command, description: "Play, correct, and plan research"}
  - {name: Caster, description: "Sheets, spells, debts and downtime"}
  - {name: Proposal, description: What a player asks of the GM}
  - {name: Belonging, description: "A magic system's own things, such as scrolls"}
  - {name: Table, description: The lists that run across a campaign}
  - {name: Journal, description: "The entries, and those behind any figure"}
  - {name: Audit, description: "Replays, differences and the auditor's report"}
  - {name: Proof, description: "Export, import and verify"}
  - {name: Rulebook, description: Built-in rulebooks and house rules}
  - {name: Key, description: Who may read and write}
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: "The owner's key, or a campaign's GM, player or viewer key."}
  responses:
    Problem:
      description: A refusal. Its `detail` gives the way out and, where the game refuses, its `rule` says by which rule.
  parameters:
    entry: {name: entry, in: query, schema: {type: integer}, description: "As of right after this entry. Name one moment at most."}
    session: {name: session, in: query, schema: {type: integer}, description: As of the end of this game session.}
    day: {name: day, in: query, schema: {type: string}, description: "As of the end of this day: its number, or its date in the calendar."}
    history:
      name: history
      in: query
      schema: {type: string, enum: [corrected, recorded], default: corrected}
      description: Corrected is as we now know it was. Recorded is as the ledger stood then.
    fromEntry: {name: fromEntry, in: query, schema: {type: integer}, description: Compare from right after this entry.}
    fromSession: {name: fromSession, in: query, schema: {type: integer}, description: Compare from the end of this game session.}
    fromDay: {name: fromDay, in: query, schema: {type: string}, description: Compare from the end of this day.}
    fromHistory:
      name: fromHistory
      in: query
      schema: {type: string, enum: [corrected, recorded]}
      description: The timeline of the first point. By default it is that of the second.
    after:
      name: after
      in: query
      schema: {type: integer, minimum: 0}
      description: "Where the page begins, as `next` gives it. In the journal, an entry's number."
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}, description: The most items on a page.}
    inSession: {name: session, in: query, schema: {type: integer}, description: Only the entries of this game session.}
    caster: {name: caster, in: query, schema: {type: string}, description: Only what concerns the caster with this id.}
    spell: {name: spell, in: query, schema: {type: string}, description: Only what concerns the spell with this id.}
    type: {name: type, in: query, schema: {type: string}, description: Only entries that hold a command or an event of this name.}
    by: {name: by, in: query, schema: {type: string}, description: Only entries by the author of this name.}
    q:
      name: q
      in: query
      schema: {type: string}
      description: "Words that must all occur in the summary or the note, in any case and with or without accents."
    seal: {name: seal, in: query, schema: {type: string}, description: "The hash of a CloseSession entry, as a player kept it."}
    campaign: {name: campaign, in: query, schema: {type: string}, description: The id to use in place of the one in the file.}
    secrets: {name: secrets, in: query, schema: {type: boolean, default: false}, description: "Adds the secrets that the key may see, each marked."}
    dryRun: {name: dryRun, in: query, schema: {type: boolean, default: false}, description: Shows what would be recorded. No die is rolled.}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      schema: {type: string, maxLength: 255}
      description: Makes a retry safe. The same key and body return the first reply, and another body gets 422.
    If-Match:
      name: If-Match
      in: header
      schema: {type: string}
      description: An entry's number in quotes, such as `"42"`. Unless that entry is the newest, the reply is 412.
  examples:
    startCampaign:
      summary: A campaign of Goblins & Greatswords
      value: {campaign: fen, name: The Fen, system: goblins-and-greatswords}
    sendCommand:
      summary: Add a caster
      value: {type: AddCaster, caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 3000}
    sendCommand.research:
      summary: Begin research
      value: {type: BeginResearch, research: r1, caster: ilsa, spell: shape-flame, pace: "1/2"}
    sendCommand.correct:
      summary: Correct an entry
      value: {type: CorrectEntry, entry: 3, reason: She did not take her time,
        replacement: {type: BeginResearch, research: r1, caster: ilsa, spell: shape-flame}}
    researchQuotes:
      summary: Each pace of one spell
      value: {caster: ilsa, spell: fire-burst}
    researchPlan:
      summary: Each road to one spell
      value: {caster: ilsa, spell: fire-burst}
    issueKey:
      summary: A player's key
      value: {name: Ilsa's player, role: player, casters: [ilsa]}
