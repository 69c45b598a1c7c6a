@import org.ledgerdemain.application.imports.reading.ImportContext
@import org.ledgerdemain.application.imports.reading.TableMapping
@import org.ledgerdemain.web.pages.Few
@param TableMapping table
@if(!table.file().isEmpty())<p><b><bdi>${table.file()}</bdi></b></p>@endif
<div class="mapping" role="region" aria-label="The first rows, and what each column is taken for" tabindex="0">
    <table class="ledger">
        <thead>
        <tr>
            @for(var column : Few.first(table.columns(), 40))
                <th scope="col" class="${column.takenFor().equals(ImportContext.LEAVE_OUT) ? "unused" : null}">
                    <bdi>${column.heading()}</bdi>
                    <%-- What was worked out is not sent back, so that it gives way to what is chosen. --%>
                    <select id="${column.question()}" name="answer.${column.question()}" aria-label="Take ${column.heading()} for">
                        @for(var choice : table.choices())
                            !{var taken = choice.name().equals(column.takenFor());}
                            <option value="${taken && !column.chosen() ? "auto" : choice.name()}" selected="${taken}">${choice.words()}</option>
                        @endfor
                    </select>
                </th>
            @endfor
        </tr>
        </thead>
        <tbody>
        @for(var row : table.rows())<tr>@for(var cell : Few.first(row, 40))<td><bdi>${cell}</bdi></td>@endfor</tr>@endfor
        </tbody>
    </table>
</div>
