@import java.util.List
@import java.util.Map
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.Field
@import org.ledgerdemain.web.pages.audit.CorrectionPage
@param CorrectionPage.Clash clash
@param Map<String, List<Field.Choice>> menu
!{var name = "conflict." + clash.entry().entry();}
!{var typed = clash.typed();}
!{var answers = List.of("strike", "let-stand", "borrow", "replace");}
!{var words = List.of("Strike it", "Let it stand, as an override", "Borrow first, and keep it", "Replace it");}
<fieldset class="${typed.get("answer").isEmpty() ? "clash open" : "clash"}" tabindex="-1">
    <legend>Entry ${clash.entry().entry()}</legend>
    @template.parts.hidden(typed.without("answer", "now"), name + ".")
    <p>${Wording.clipped(clash.entry().summary(), 400)}</p>
    <p class="${typed.get("answer").isEmpty() ? "red" : "aside"}">${typed.get("cause")} @template.parts.rule(typed.get("rule"))</p>
    <div class="ticks">
        @for(int i = 0; i < answers.size(); i++)
            !{var answer = answers.get(i);}
            @if((!answer.equals("let-stand") || typed.get("overridable").equals("true")) && (!answer.equals("borrow") || !typed.get("lacking").isEmpty()))
                <label class="tick">
                    <input type="radio" id="${name}-${answer}" name="${name}.answer" value="${answer}"
                           checked="${typed.get("answer").equals(answer)}" data-redraws="preview">
                    ${words.get(i)}
                </label>
            @endif
        @endfor
        @if(!typed.get("answer").isEmpty())
            <label class="tick"><input type="radio" id="${name}-none" name="${name}.answer" value="" data-redraws="preview"> Withdraw the answer</label>
        @endif
    </div>
    @if(typed.get("answer").equals("replace"))
        @template.parts.commandList(clash.commands(), name + ".now", menu)
    @endif
</fieldset>
