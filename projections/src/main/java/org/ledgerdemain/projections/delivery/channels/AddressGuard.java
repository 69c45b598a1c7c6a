package org.ledgerdemain.projections.delivery.channels;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the public internet from everything else, so that a GM's webhook cannot be aimed at the network around the service. */
public final class AddressGuard {
    private static final List<Block> NOT_PUBLIC = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20")
            .map(Block::of)
            .toList();
    private static final Block GLOBAL_IPV6 = Block.of("2000::/3");

    /** How a network with only IPv6 reaches IPv4: the last four bytes are the address. */
    private static final Block NAT64 = Block.of("64:ff9b::/96");

    private static final int IPV4_BITS = 32;
    private static final String BYTE = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern DOTTED = Pattern.compile("(" + BYTE + "\\.){3}" + BYTE);

    /** Such as 2130706433 or 0x7f.1, which programs read in different ways. */
    private static final Pattern NUMERIC = Pattern.compile("(?i)(.*\\.)?(\\d+|0x\\p{XDigit}*)\\.?");

    private static final Pattern LOCALHOST = Pattern.compile("(?i)(.*\\.)?localhost\\.?");

    private record Block(BigInteger first, int width, int prefix) {
        static Block of(String cidr) {
            int slash = cidr.indexOf('/');
            byte[] first = literal(cidr.substring(0, slash)).orElseThrow().getAddress();
            return new Block(
                    new BigInteger(1, first), first.length * Byte.SIZE, Integer.parseInt(cidr.substring(slash + 1)));
        }

        boolean holds(BigInteger address, int bits) {
            return bits == width && address.shiftRight(width - prefix).equals(first.shiftRight(width - prefix));
        }
    }

    private AddressGuard() {}

    public static boolean isPublic(InetAddress address) {
        return isPublic(new BigInteger(1, address.getAddress()), address.getAddress().length * Byte.SIZE);
    }

    /** Whether a URL's host can be refused as it is written. No name is looked up: what it stands for is checked on connecting. */
    public static boolean isPlainlyPrivate(String host) {
        if (host.contains(":") || DOTTED.matcher(host).matches()) {
            return literal(host).filter(AddressGuard::isPublic).isEmpty();
        }
        return NUMERIC.matcher(host).matches() || LOCALHOST.matcher(host).matches();
    }

    private static boolean isPublic(BigInteger address, int bits) {
        if (NAT64.holds(address, bits)) {
            return isPublic(address.subtract(NAT64.first()), IPV4_BITS);
        }
        return (bits == IPV4_BITS || GLOBAL_IPV6.holds(address, bits))
                && NOT_PUBLIC.stream().noneMatch(block -> block.holds(address, bits));
    }

    /** In brackets, an IPv6 address that is malformed is not taken for a name. */
    private static Optional<InetAddress> literal(String host) {
        try {
            return Optional.of(InetAddress.getAllByName(host.contains(":") ? "[" + host + "]" : host)[0]);
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
