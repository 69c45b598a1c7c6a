package org.ledgerdemain.web.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Passes TCP on to a port of the loopback address, until it is cut. Then it passes nothing, and closes nothing. */
public final class Relay implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile boolean cut;

    private interface Work {
        void run() throws IOException;
    }

    public Relay(int target) throws IOException {
        untilClosed(() -> {
            while (!server.isClosed()) {
                Socket near = server.accept();
                var far = new Socket(InetAddress.getLoopbackAddress(), target);
                sockets.addAll(List.of(near, far));
                untilClosed(() -> pass(near, far));
                untilClosed(() -> pass(far, near));
            }
        });
    }

    public int port() {
        return server.getLocalPort();
    }

    public void cut() {
        cut = true;
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void pass(Socket from, Socket to) throws IOException {
        byte[] buffer = new byte[8192];
        for (int read = from.getInputStream().read(buffer);
                read >= 0 && !cut;
                read = from.getInputStream().read(buffer)) {
            to.getOutputStream().write(buffer, 0, read);
        }
    }

    private static void untilClosed(Work work) {
        var thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // The relay or one of its ends was closed.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
