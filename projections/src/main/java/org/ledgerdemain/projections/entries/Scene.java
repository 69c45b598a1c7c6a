package org.ledgerdemain.projections.entries;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Step;

/** One entry in its place in the game, with the campaign on both sides of it. */
public record Scene(List<Beat> beats, Campaign before, Campaign after) {
    public static Scene of(List<Beat> beats) {
        return new Scene(
                beats, beats.get(0).before(), beats.get(beats.size() - 1).after());
    }

    /** Gathers the beats of each entry. */
    public static Stream<Scene> corrected(Stream<Beat> beats) {
        var gathered = new ArrayList<Beat>();
        return Stream.concat(beats.map(Optional::of), Stream.of(Optional.<Beat>empty()))
                .mapMulti((next, scenes) -> {
                    if (!gathered.isEmpty()
                            && next.filter(beat -> beat.entry().number()
                                            == gathered.get(0).entry().number())
                                    .isEmpty()) {
                        scenes.accept(of(List.copyOf(gathered)));
                        gathered.clear();
                    }
                    next.ifPresent(gathered::add);
                });
    }

    public Entry entry() {
        return beats.get(0).entry();
    }

    public List<Step> steps() {
        return beats.stream().flatMap(beat -> Stream.ofNullable(beat.step())).toList();
    }
}
