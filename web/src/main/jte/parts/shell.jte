@import gg.jte.Content
@param String title
@param Content content
<!doctype html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>${title} · Ledgerdemain</title>
    <link rel="icon" href="/assets/mark.svg">
    <link rel="stylesheet" href="/assets/paper.css">
    <link rel="stylesheet" href="/assets/forms.css">
    <link rel="stylesheet" href="/assets/table.css">
    <link rel="stylesheet" href="/assets/desk.css">
    <link rel="stylesheet" href="/assets/print.css" media="print">
    <meta name="htmx-config" content='{"allowEval": false, "includeIndicatorStyles": false, "historyCacheSize": 0, "timeout": 15000,
        "defaultSettleDelay": 0, "disableInheritance": true, "responseHandling": [{"code": "204", "swap": false}, {"code": "...", "swap": true}]}'>
    <script src="/assets/htmx.min.js" defer></script>
    <script src="/assets/forms.js" type="module"></script>
    <script src="/assets/live.js" type="module"></script>
    <script src="/assets/replay.js" type="module"></script>
</head>
<body>
${content}
</body>
</html>
