package org.ledgerdemain.projections;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.casters.SheetRow;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.ProjectRow;
import org.ledgerdemain.projections.journal.JournalRow;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.journal.Scene;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.rows.Filed;
import org.ledgerdemain.projections.rows.ReadModel;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.projections.story.Telling;

/** Everything that is kept in SQL. */
final class Shelves implements ReadModel {
    @Override
    public int version() {
        return 2;
    }

    @Override
    public Stream<Filed> rowsOf(Game game, Timeline timeline, List<Beat> beats, Set<Figure> touched) {
        var rows = new ArrayList<Filed>();
        for (Scene scene : Scene.corrected(beats.stream()).toList()) {
            List<List<Telling>> tellings =
                    scene.beats().stream().map(beat -> Telling.of(game, beat)).toList();
            rows.add(JournalRow.SHELF.file(
                    JournalRow.of(game, timeline, scene, tellings).placed()));
            for (int i = 0; i < tellings.size(); i++) {
                LineRow.of(scene.beats().get(i), tellings.get(i)).forEach((figure, lines) -> {
                    touched.add(figure);
                    lines.forEach(line -> rows.add(LineRow.shelf(figure).file(line)));
                });
            }
        }
        return rows.stream();
    }

    @Override
    public Stream<Filed> rowsOf(Game game, Campaign campaign, Set<Figure> touched) {
        Set<Id> things = touched.stream()
                .flatMap(figure -> figure.owner().stream())
                .filter(id -> id.existsIn(campaign))
                .collect(toSet());
        Set<CasterId> learners = touched.stream()
                .filter(figure -> figure.kind().equals("spell"))
                .map(figure -> new CasterId(figure.id()))
                .collect(toSet());
        return Stream.of(
                        Stream.of(Cover.SHELF.file(Cover.row(campaign))),
                        SheetRow.all(game, campaign).map(SheetRow.shelf(game)::file),
                        learners.stream()
                                .flatMap(caster ->
                                        SpellsOf.rows(campaign, caster).map(SpellsOf.shelf(caster)::file)),
                        Lists.only(DebtId.class, things).map(debt -> Debts.SHELF.file(Debts.row(campaign, debt))),
                        Lists.only(ProjectId.class, things)
                                .map(project -> ProjectRow.SHELF.file(ProjectRow.of(campaign, project))),
                        Lists.only(ScrollId.class, things)
                                .filter(scroll -> Scroll.ALL.has(campaign, scroll))
                                .map(scroll -> Scrolls.SHELF.file(Scrolls.row(campaign, scroll))),
                        touched.stream()
                                .filter(figure -> figure.kind().equals("session"))
                                .flatMap(figure -> GameSession.find(campaign, Integer.parseInt(figure.id())).stream())
                                .map(session -> Sessions.SHELF.file(Sessions.row(campaign, session))))
                .flatMap(Function.identity());
    }
}
