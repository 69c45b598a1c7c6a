package org.ledgerdemain.web.pages.settings;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import org.ledgerdemain.domain.InvalidField;

/** A QR code as an SVG path, in a square of so many modules. */
public record QrCode(String path, int size) {
    static QrCode of(String text) {
        try {
            BitMatrix modules = new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0);
            var path = new StringBuilder();
            for (int y = 0; y < modules.getHeight(); y++) {
                for (int x = 0; x < modules.getWidth(); x++) {
                    path.append(modules.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
                }
            }
            return new QrCode(path.toString(), modules.getWidth());
        } catch (WriterException e) {
            throw new InvalidField("The address", "is too long for a QR code");
        }
    }
}
