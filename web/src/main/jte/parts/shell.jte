@import gg.jte.Content
@import java.util.List
@param String title
@param String manifest = null
@param Content content
<!doctype html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>${title} · Ledgerdemain</title>
    <link rel="icon" href="/assets/mark.svg">
    <link rel="apple-touch-icon" href="/assets/mark-192.png">
    @if(manifest != null)<link rel="manifest" href="${manifest}" crossorigin="use-credentials">@endif
    <link rel="stylesheet" href="/assets/paper.css">
    @for(var styles : List.of("marks", "forms", "table", "sheet", "story", "desk"))
        <link rel="stylesheet" href="/assets/${styles}.css">
    @endfor
    <link rel="stylesheet" href="/assets/print.css" media="print">
    <meta name="htmx-config" content='{"allowEval": false, "includeIndicatorStyles": false, "historyCacheSize": 0, "timeout": 15000,
        "defaultSettleDelay": 0, "disableInheritance": true, "responseHandling": [{"code": "204", "swap": false}, {"code": "...", "swap": true}]}'>
    <script src="/assets/htmx.min.js" defer></script>
    <%-- Those that are only imported are listed too, so that all load at once and are kept for use with no connection. --%>
    @for(var script : List.of("guard", "connection", "taps", "answers", "waiting", "outbox", "forms", "uploads", "drafts", "picker", "dialog", "typing", "cards",
        "morph", "live", "replay"))
        <script src="/assets/${script}.js" type="module"></script>
    @endfor
</head>
<body>
${content}
<dialog id="dialog" aria-label="More about this"></dialog>
</body>
</html>
