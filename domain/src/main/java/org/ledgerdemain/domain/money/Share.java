package org.ledgerdemain.domain.money;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;

/** C15: a taker's part of a treasure, such as {@code 1}, {@code 1/2}, {@code 1 1/2} or {@code 0.5}. */
@Scalar
public record Share(String value) {
    private static final Pattern FORM =
            Pattern.compile("(?:(\\d{1,4}) )?(\\d{1,4})/(\\d{1,4})|(\\d{1,4})(?:[.,](\\d{1,2}))?");

    /** Exact, so that only the last division rounds. */
    record Fraction(BigInteger above, BigInteger below) {
        static final Fraction ZERO = of(0, 1);

        static Fraction of(long above, long below) {
            return new Fraction(BigInteger.valueOf(above), BigInteger.valueOf(below));
        }

        Fraction plus(Fraction other) {
            BigInteger sum = above.multiply(other.below).add(other.above.multiply(below));
            BigInteger common = below.multiply(other.below);
            BigInteger divisor = sum.gcd(common);
            return new Fraction(sum.divide(divisor), common.divide(divisor));
        }
    }

    public Share {
        value = value.replace("½", " 1/2").strip().replaceAll(" +", " ");
        Fraction size = read(value);
        if (size.above().signum() == 0
                || Math.max(
                                size.below().intValue(),
                                size.above().doubleValue() / size.below().intValue())
                        > Limits.SHARE) {
            throw mistake();
        }
    }

    /** Total × share / all shares, rounded down. */
    Coins of(Coins total, Fraction all) {
        Fraction own = size();
        return new Coins(BigInteger.valueOf(total.value())
                .multiply(own.above())
                .multiply(all.below())
                .divide(own.below().multiply(all.above()))
                .longValueExact());
    }

    Fraction size() {
        return read(value);
    }

    private static Fraction read(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw mistake();
        }
        if (parts.group(4) != null) {
            String decimals = requireNonNullElse(parts.group(5), "");
            return Fraction.of(
                    Long.parseLong(parts.group(4) + decimals), Long.parseLong("1" + "0".repeat(decimals.length())));
        }
        long below = Long.parseLong(parts.group(3));
        return Fraction.of(
                Long.parseLong(requireNonNullElse(parts.group(1), "0")) * below + Long.parseLong(parts.group(2)),
                below);
    }

    private static InvalidField mistake() {
        return new InvalidField(
                "",
                "must be a share such as 1, 1/2 or 2, above 0 and with no number over " + Phrase.number(Limits.SHARE));
    }
}
