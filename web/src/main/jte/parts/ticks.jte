@import java.util.Collections
@import java.util.List
@import org.ledgerdemain.web.forms.Field
@param Field.Pick pick
@param String name
!{var groups = pick.byHeading();}
!{var folded = groups.values().stream().mapToInt(List::size).sum() > 24;}
@if(!groups.isEmpty())
    <fieldset class="field wide">
        <legend>${pick.label().text()}</legend>
        @for(var group : groups.entrySet())
            !{var boxes = @`
                <div class="ticks">
                    @if(!folded && groups.size() > 1)<small>${group.getKey()}</small>@endif
                    @for(var choice : group.getValue())
                        <%-- A list may hold one thing twice, and showing a form never changes it. --%>
                        @for(int copy = 0; copy < Math.max(1, Collections.frequency(pick.chosen(), choice.value())); copy++)
                            <label class="tick">
                                <input type="checkbox" id="${name + "-" + choice.value() + (copy == 0 ? "" : "." + copy)}" name="${name}"
                                       value="${choice.value()}" checked="${pick.chosen().contains(choice.value())}">
                                <bdi>${choice.text()}</bdi>
                            </label>
                        @endfor
                    @endfor
                </div>
            `;}
            @if(folded && !group.getKey().isEmpty())
                <details open="${group.getValue().stream().anyMatch(choice -> pick.chosen().contains(choice.value()))}">
                    <summary>${group.getKey()}</summary>
                    ${boxes}
                </details>
            @else
                ${boxes}
            @endif
        @endfor
        @if(pick.label().hint() != null)<small>${pick.label().hint()}</small>@endif
    </fieldset>
@endif
