package org.ledgerdemain.web.requests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.Optional;

/** Where people reach the service. */
public final class Addresses {
    private Addresses() {}

    /** For a service that listens on every interface, an address on the table's network. */
    public static String of(String host, int port) {
        String reachable =
                host.equals("0.0.0.0") || host.equals("::") ? onTheNetwork().orElse("127.0.0.1") : host;
        return "http://" + (reachable.contains(":") && !reachable.startsWith("[") ? "[" + reachable + "]" : reachable)
                + ":" + port;
    }

    public static String signInLink(String address, String key) {
        return address + "/sign-in?key=" + URLEncoder.encode(key, UTF_8);
    }

    public static boolean isLoopback(String address) {
        return address.matches("https?://(localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?");
    }

    /** Home routers give out 192.168 addresses, and the bridges of virtual machines mostly others. */
    private static Optional<String> onTheNetwork() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .min(Comparator.comparing(address -> !address.startsWith("192.168.")));
        } catch (SocketException e) {
            return Optional.empty();
        }
    }
}
