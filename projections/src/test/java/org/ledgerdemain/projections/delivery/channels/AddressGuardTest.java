package org.ledgerdemain.projections.delivery.channels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.InvalidField;

/** Only the check itself: nothing here looks up a name or opens a connection. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.0",
                "100.127.255.255",
                "127.0.0.1",
                "127.255.0.9",
                "169.254.0.1",
                "172.16.0.0",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::10.0.0.1",
                "2002:a00:1::",
                "2001::1",
                "fc00::1",
                "fd12::1",
                "fe80::1",
                "ff02::1"
            })
    void anAddressThatIsNotOnThePublicInternetIsRefused(String address) throws UnknownHostException {
        assertThat(AddressGuard.isPublic(InetAddress.getAllByName(address)[0])).isFalse();
        assertThat(AddressGuard.isPlainlyPrivate(address)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "192.169.0.0",
                "223.255.255.255",
                "2600::1",
                "::ffff:11.0.0.0",
                "64:ff9b::11.0.0.0"
            })
    void anAddressJustOutsideThoseBlocksPasses(String address) throws UnknownHostException {
        assertThat(AddressGuard.isPublic(InetAddress.getAllByName(address)[0])).isTrue();
        assertThat(AddressGuard.isPlainlyPrivate(address)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "http://2130706433/, true",
        "http://0x7f.1/, true",
        "http://0177.0.0.1/, true",
        "http://127.1:80/, true",
        "http://LOCALHOST./, true",
        "http://bot.localhost/, true",
        "http://[::1]:80/, true",
        "https://example.org/, false",
        "https://1.example.org/, false",
        "http://my_bot:8000/, false"
    })
    void otherSpellingsOfAnAddressAreRefusedAndNamesAreLeftUntilConnecting(String url, boolean refused) {
        assertThat(AddressGuard.isPlainlyPrivate(Endpoint.parse(url).host())).isEqualTo(refused);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.org/s3cret",
                "ftp://example.org/s3cret",
                "file:///s3cret",
                "http://",
                "http://:80/s3cret",
                "http://example.org:99999/s3cret",
                "http://a b/s3cret",
                "http://me:s3cret@example.org/"
            })
    void aBadUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> Endpoint.parse(url))
                .isInstanceOf(InvalidField.class)
                .hasMessageNotContaining("s3cret");
    }
}
