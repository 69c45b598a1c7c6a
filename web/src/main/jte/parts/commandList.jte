@import java.util.List
@import java.util.Map
@import org.ledgerdemain.web.forms.CommandForm
@import org.ledgerdemain.web.forms.Field
@param List<CommandForm> commands
@param String list
@param Map<String, List<Field.Choice>> menu
@param boolean single = false
@for(int i = 0; i < commands.size(); i++)
    <fieldset class="command">
        <legend>${commands.get(i).fields().label().text()}</legend>
        <input type="hidden" name="${list}.${i}.type" value="${commands.get(i).type()}">
        @template.parts.commandFields(commands.get(i), list + "." + i + ".")
        <p class="bar">
            @if(i > 0)@template.parts.redraw("up-" + list + i, "up:" + list + "." + i, "Move it earlier")@endif
            @template.parts.redraw("remove-" + list + i, "remove:" + list + "." + i, "Take it out")
        </p>
    </fieldset>
@endfor
@if(!single || commands.isEmpty())
    <div class="field">
        <label for="${list}.add">${commands.isEmpty() ? "What happened?" : "And then"}</label>
        <select id="${list}.add" name="${list}.add" data-redraws="true">
            <option value="">${commands.isEmpty() ? "Choose…" : "nothing more"}</option>
            @for(var group : menu.entrySet())
                <optgroup label="${group.getKey()}">@template.parts.options(choices = group.getValue())</optgroup>
            @endfor
        </select>
    </div>
@endif
