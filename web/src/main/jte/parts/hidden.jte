@import org.ledgerdemain.web.forms.FormData
@param FormData values
@param String prefix = ""
@for(var named : values.values().entrySet())
    @for(var value : named.getValue())
        <input type="hidden" name="${prefix + named.getKey()}" value="${value}">
    @endfor
@endfor
