@import org.ledgerdemain.projections.table.Action
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Action action
@param String css = null
@param String caster = null
@param boolean disabled = false
<%-- A full-size button says enough by itself. A chip or a quiet one is named in full for a screen reader. --%>
!{boolean standsAlone = css == null || css.equals("primary");}
<button id="${action.id()}" class="${action.spent() ? css + " spent" : css}" name="action" value="${f.valuesOf(action.command()).encoded()}" disabled="${disabled}"
        aria-label="${standsAlone || action.label().equals(action.text()) ? null : action.label()}"
        title="${action.spell() == null ? null : action.spell().description()}"
        data-spends="${action.spends().map(order -> "pips-" + caster + "-" + order.value()).orElse(null)}">${action.text()}</button>
