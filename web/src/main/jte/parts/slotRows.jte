@import java.util.List
@import org.ledgerdemain.domain.casting.Slots
@import org.ledgerdemain.web.forms.Field
@param Field.Slots field
@param String name
<%-- Each slot is a list to choose from. With scripts, a tap on a spell fills the first empty one. --%>
@for(var row : field.rows().get())
    <fieldset class="field wide slot-row">
        <legend>${row.heading()}</legend>
        <div class="filled">
            @for(int i = 0; i < row.slots().size(); i++)
                <span>
                    <select name="${name}" aria-label="${row.heading()}, slot ${i + 1}">
                        <option value="">Empty</option>
                        @template.parts.options(row.offer(), List.of(row.slots().get(i)))
                    </select>
                    <button type="button" class="quiet" data-empties aria-label="Empty slot ${i + 1} of ${row.heading()}">×</button>
                </span>
            @endfor
        </div>
        <div class="chips">
            @for(var choice : row.offer())<button type="button" class="chip" data-fills="${choice.value()}">${choice.text()}</button>@endfor
        </div>
        <small role="status">${row.offer().isEmpty() ? "There is no spell of this order to choose." : ""}</small>
    </fieldset>
@endfor
