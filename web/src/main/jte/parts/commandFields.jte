@import org.ledgerdemain.web.forms.CommandForm
@param CommandForm form
@param String prefix = ""
<div class="fields">
    @for(var field : form.fields().fields())@template.parts.field(field, prefix, true)@endfor
    @template.parts.field(form.extras(), prefix)
</div>
