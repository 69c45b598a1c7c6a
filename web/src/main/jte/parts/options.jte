@import java.util.List
@import org.ledgerdemain.web.forms.Field
@param List<Field.Choice> choices
@param List<String> chosen = java.util.List.of()
@for(var choice : choices)
    <option value="${choice.value()}" selected="${chosen.contains(choice.value())}">${choice.text()}</option>
@endfor
