@import org.ledgerdemain.projections.table.Action
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Action action
@param String css = null
@param String caster = null
@param boolean disabled = false
<button id="${action.id()}" class="${action.spent() ? css + " spent" : css}" name="action" value="${f.valuesOf(action.command()).encoded()}" disabled="${disabled}"
        aria-label="${!action.label().equals(action.text()) && !"primary".equals(css) ? action.label() : null}"
        title="${action.spell() == null ? null : action.spell().description()}"
        data-spends="${action.spends().map(order -> "pips-" + caster + "-" + order.value()).orElse(null)}">${action.text()}</button>
