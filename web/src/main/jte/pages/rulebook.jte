@import java.util.List
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.rulebook.Order
@import org.ledgerdemain.domain.rulebook.Rulebook
@import org.ledgerdemain.domain.rulebook.RulebookShape
@import org.ledgerdemain.domain.rulebook.Spell
@import org.ledgerdemain.domain.subscribers.From
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Rulebook rules
@param RulebookShape shape
@param List<Spell> untimed
@template.parts.frame(f = f, title = "Rulebook", tab = "Desk", live = "#durations,#options,#rest", content = @`
    <h1><bdi>${rules.title()}</bdi></h1>
    <div class="bar toolbar">
        @if(f.directs())
            <a class="button primary" href="${f.form("ChangeRules")}">Make a house rule</a>
            <a class="button" href="${f.form("DefineSpell")}">Add a spell</a>
        @endif
        <a href="${f.api("/rulebook.yaml") + f.asOf()}">Download it, to edit</a>
    </div>
    @if(f.directs())
        <details class="group">
            <summary>Load an edited rulebook</summary>
            @template.parts.upload(id = "rulebook-file", to = f.url("/rulebook"), label = "Rulebook file", accept = ".yaml,.yml",
                    button = "Show what would change")
        </details>
    @endif
    <section id="durations">
        @if(!untimed.isEmpty())
            <h2>Durations on offer</h2>
            <p>
                The built-in rulebook has a duration for ${Phrase.count(untimed.size(), "spell")} that this campaign has none for.
                With one, a cast shows on the table until it runs out. Nothing changes unless you take them.
            </p>
            <details class="group" id="durations-preview">
                <summary>Preview the house rule</summary>
                <table class="terms">
                    @for(var spell : untimed)<tr><th scope="row"><bdi>${spell.name()}</bdi></th><td>${spell.duration().value()}</td></tr>@endfor
                </table>
                @template.parts.post(f = f, id = "adopt-durations", to = "/rulebook/durations", values = FormData.of("expect", f.newest()),
                    content = @`<button class="primary">Take these durations</button> It is one entry, and can be undone.`)
            </details>
        @endif
    </section>
    <section id="options">
        <h2>Options</h2>
        <ul class="items">
            @for(var option : shape.options())
                <li class="item bar" data-about="${option.meaning()}">
                    <p><span class="rule">${option.rule()}</span> ${option.meaning()} <span class="tag">${rules.isOn(option) ? "on" : "off"}</span></p>
                    @if(f.directs())
                        @template.parts.tap(f = f, id = "option-" + option.key(), command = "ChangeRules",
                                values = FormData.of("changes.options." + option.key(), !rules.isOn(option)),
                                label = rules.isOn(option) ? "Switch off" : "Switch on", css = "quiet")
                    @endif
                </li>
            @endfor
        </ul>
    </section>
    <div id="rest" class="columns">
        <section>
            <h2>Spells</h2>
            @for(int order : rules.spells().stream().map(spell -> spell.order().value()).distinct().sorted().toList())
                <details class="group" id="spells-${order}">
                    <summary>${f.order(new Order(order))}</summary>
                    <ul class="items">
                        @for(var spell : rules.spells())
                            @if(spell.order().value() == order)
                                <li class="item">
                                    <p>
                                        <b><bdi>${spell.name()}</bdi></b> <small>${String.join(", ", spell.lists())}${spell.duration() == null ? "" : " · " + spell.duration().value()}</small>
                                        @if(spell.isRetired())<span class="tag red">out of play</span>@endif
                                    </p>
                                    @if(spell.description() != null)<p class="note">${spell.description()}</p>@endif
                                </li>
                            @endif
                        @endfor
                    </ul>
                </details>
            @endfor
            @if(!rules.ownClasses().isEmpty())
                <h2>Classes</h2>
                <ul class="plain">
                    @for(var name : shape.classes())
                        !{var defined = rules.ownClasses().get(name);}
                        <li><b>${name}</b>: ${Phrase.code(defined.magic())}, on the ${defined.list()} list</li>
                    @endfor
                </ul>
            @endif
            <h2>Tables</h2>
            @for(var table : shape.tables())
                !{int columns = rules.tables().get(table.key()).values().stream().mapToInt(row -> row.size()).max().orElse(table.fewestColumns());}
                <details class="group" id="table-${table.key()}">
                    <summary>${Wording.spaced(table.key())} <span class="rule">${table.rule()}</span></summary>
                    <table class="ledger">
                        <thead>
                            <tr>
                                <th>From</th>
                                @for(int column = 1; column <= columns; column++)
                                    <th class="num">${table.columns() == 1 ? "Gives" : "" + column}</th>
                                @endfor
                            </tr>
                        </thead>
                        <tbody>
                        @for(int from : rules.tables().get(table.key()).keySet().stream().sorted().toList())
                            <tr>
                                    <th scope="row">${from}</th>
                                    @for(int cell : rules.row(table, from).subList(0, columns))<td class="num">${Phrase.number(cell)}</td>@endfor
                                </tr>
                        @endfor
                        </tbody>
                    </table>
                </details>
            @endfor
        </section>
        <section>
            <h2>Prices, times and bonuses</h2>
            <table class="terms">
                @for(var number : shape.numbers())
                    <tr>
                        <th scope="row"><span class="rule">${number.rule()}</span> ${Wording.spaced(number.key())}</th>
                        <td class="num">${Phrase.number(rules.number(number))}</td>
                    </tr>
                @endfor
            </table>
        </section>
    </div>
`)
