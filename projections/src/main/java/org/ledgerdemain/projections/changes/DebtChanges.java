package org.ledgerdemain.projections.changes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Wording;

/** What has become of each debt between two points. */
public final class DebtChanges {
    private record Owing(Debt debt, boolean overdue) {}

    private DebtChanges() {}

    public static void compare(Changes changes) {
        List<Changed<DebtId, Owing>> debts = changes.among(
                        Debt.ALL, Debt::id, (seen, debt) -> new Owing(debt, debt.isOverdue(seen.now())))
                .toList();
        Map<PartyId, Long> touched =
                debts.stream().flatMap(DebtChanges::parties).collect(groupingBy(party -> party, Collectors.counting()));
        for (Changed<DebtId, Owing> debt : debts) {
            String words = words(changes, debt);
            List<CasterId> casters = parties(debt)
                    .map(party -> new CasterId(party.value()))
                    .filter(changes.casters()::contains)
                    .toList();
            for (CasterId caster : casters) {
                // Where only one sum has moved, what the caster owes or is owed in all has told of it.
                boolean told = touched.getOrDefault(caster.asParty(), 0L) == 1 && isOnlyItsSum(debt);
                changes.of(caster, new Change("debt", debt.id().value(), words, told));
            }
            if (casters.isEmpty()) {
                changes.ofTheCampaign("debt", debt.id().value(), words);
            }
        }
    }

    private static boolean isOnlyItsSum(Changed<DebtId, Owing> debt) {
        boolean overdue = debt.now() != null
                && debt.now().overdue()
                && (debt.was() == null || !debt.was().overdue());
        return !overdue
                && !debt.differsIn(it -> it.debt().terms())
                && outstanding(debt.was()) != outstanding(debt.now());
    }

    private static String words(Changes changes, Changed<DebtId, Owing> changed) {
        Owing now = changed.now();
        if (now == null) {
            Debt gone = requireNonNull(changed.was()).debt();
            return changes.before().phrase("no debt of {} to {}", gone.debtor(), gone.creditor());
        }
        SeenCampaign seen = changes.after();
        Debt debt = now.debt();
        String terms = changed.differsIn(it -> it.debt().terms())
                ? seen.phrase(" ({}{})", debt.terms().amount(), Wording.terms(seen.campaign(), debt.terms()))
                : "";
        return debt.outstanding().isZero()
                ? seen.phrase("the debt of {} to {}{} is settled", debt.debtor(), debt.creditor(), terms)
                : seen.phrase(
                        "the debt of {} to {}{} is {}{}",
                        debt.debtor(),
                        debt.creditor(),
                        terms,
                        debt.outstanding(),
                        now.overdue() ? " and overdue" : "");
    }

    private static Stream<PartyId> parties(Changed<DebtId, Owing> debt) {
        return Stream.concat(Stream.ofNullable(debt.was()), Stream.ofNullable(debt.now()))
                .flatMap(it -> Stream.of(it.debt().debtor(), it.debt().creditor()))
                .distinct();
    }

    private static long outstanding(@Nullable Owing owing) {
        return owing == null ? 0 : owing.debt().outstanding().value();
    }
}
