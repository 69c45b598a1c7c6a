@import org.ledgerdemain.domain.history.History
@import org.ledgerdemain.web.pages.audit.LookBackPage
@param LookBackPage.Point point
@param String title
@param String ifBlank
!{var name = point.name();}
<fieldset class="fields">
    <legend>${title}</legend>
    <div class="field short">
        <label for="${name}Kind">The end of</label>
        <select id="${name}Kind" name="${name}Kind">
            <option value="day">Day</option>
            <option value="session" selected="${point.kind().equals("session")}">Game session</option>
            <option value="entry" selected="${point.kind().equals("entry")}">Entry</option>
        </select>
    </div>
    <div class="field short">
        <label for="${name}">Number or date</label>
        <input id="${name}" name="${name}" value="${point.value()}" placeholder="${ifBlank}" autocomplete="off">
    </div>
    <div class="field short">
        <label for="${name}History">Timeline</label>
        <select id="${name}History" name="${name}History">
            <option value="corrected">As corrected</option>
            <option value="recorded" selected="${point.history() == History.RECORDED}">As recorded</option>
        </select>
    </div>
</fieldset>
