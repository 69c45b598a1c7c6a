package org.ledgerdemain.projections.hledger;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;

/** hledger's journal syntax. Accounts are made of ids alone; what users typed stands only where hledger reads no meaning into it. */
final class JournalText {
    /** hledger knows only our own calendar. From here the last day of a campaign still has a year of four digits. */
    private static final LocalDate DAY_ONE = LocalDate.of(1, 1, 1);

    private static final int ACCOUNT_WIDTH = 44;

    private final Campaign campaign;
    private final boolean unicode;
    private final String coin;
    private final String hours;
    private final SortedSet<String> accounts = new TreeSet<>();
    private final Set<String> declared = new HashSet<>();

    JournalText(Campaign campaign, boolean unicode) {
        this.unicode = unicode;
        this.campaign = campaign;
        String symbol = line(Rulebook.of(campaign).coin()).replace('"', '\'');
        this.coin = symbol.matches("[A-Za-z]+") ? symbol : symbol.isEmpty() ? "coins" : '"' + symbol + '"';
        this.hours = coin.equals("hours") ? "h" : "hours";
    }

    String heading(List<PurseHolder> casters) {
        casters.forEach(caster -> declared.add(Movement.purseOf(caster.id())));
        return "; " + line(CampaignStarted.NAME.in(campaign)) + ", up to "
                + line(GameTime.now(campaign).inWords(campaign)) + "\n"
                + "; Day 1 is " + DAY_ONE + ". A transaction's code is its entry's number.\n"
                + (unicode
                        ? ""
                        : "; Names are in ASCII. Download it with unicode=true to have them as they are written.\n")
                + "\n"
                + "commodity 1000. " + coin + "\ncommodity 1000. " + hours + "\n\n"
                + casters.stream()
                        .map(caster ->
                                "; " + line(caster.name()) + "\naccount " + Movement.purseOf(caster.id()) + "\n\n")
                        .collect(joining());
    }

    /**
     * Each of the ledger's own accounts asserts its balance, so that hledger checks the ledger's sums. Empty if all cancels out.
     *
     * @param later movements of the same step that another transaction will post
     */
    String transaction(int day, @Nullable Integer entry, String words, List<Movement> movements, List<Movement> later) {
        var postings = new StringBuilder();
        for (List<Movement> same : grouped(movements, Movement::account)) {
            Movement last = same.get(same.size() - 1);
            long balance = last.balance()
                    - total(later.stream()
                            .filter(it -> it.account().equals(last.account()))
                            .toList());
            post(postings, last.account(), total(same), last, " = " + amount(balance, last));
        }
        for (List<Movement> same : grouped(movements, it -> it.whose().value() + ":" + it.cause())) {
            post(postings, same.get(0).counterAccount(total(same)), -total(same), same.get(0), "");
        }
        if (postings.isEmpty()) {
            return "";
        }
        String date = Calendar.of(campaign).isEmpty()
                ? ""
                : ", on:" + line(GameTime.dawnOf(day).dateIn(campaign)).replaceAll("[,:\\[\\]]", "");
        return DAY_ONE.plusDays(day - 1L) + (entry == null ? " " : " (" + entry + ") ") + line(words) + "  ; day:" + day
                + date + "\n" + postings + "\n";
    }

    /** They come last, since the file is written as it is worked out. */
    String declarations() {
        return accounts.stream()
                .filter(account -> !declared.contains(account))
                .map(account -> "account " + account + "\n")
                .collect(joining());
    }

    private void post(StringBuilder postings, String account, long amount, Movement like, String assertion) {
        if (amount != 0) {
            accounts.add(account);
            postings.append("    ")
                    .append(account)
                    .append(" ".repeat(Math.max(2, ACCOUNT_WIDTH - account.length())))
                    .append(amount(amount, like))
                    .append(assertion)
                    .append('\n');
        }
    }

    private String amount(long amount, Movement like) {
        return amount + " " + (like.isTime() ? hours : coin);
    }

    private static Collection<List<Movement>> grouped(List<Movement> movements, Function<Movement, String> key) {
        return movements.stream()
                .collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static long total(List<Movement> movements) {
        return movements.stream().mapToLong(Movement::amount).sum();
    }

    /** A semicolon would begin a comment. */
    private String line(String text) {
        return (unicode ? text : ascii(text))
                .replaceAll("[\\s\\p{Z}\\p{Cc}]+", " ")
                .replace(';', ',')
                .strip();
    }

    private static String ascii(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replace('’', '\'')
                .replaceAll("[^\\p{ASCII}]", "?");
    }
}
