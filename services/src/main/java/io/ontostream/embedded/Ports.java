package io.ontostream.embedded;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Finds out before anything starts whether a port can be had. */
public final class Ports {
  public static final String LOOPBACK = "127.0.0.1";

  private Ports() {}

  static int claim(int port) throws IOException {
    return claim(InetAddress.getLoopbackAddress(), port, "--kafka-port");
  }

  /** The port where it is free, or else 0, which stands for any. */
  public static int orAnyFree(int port) {
    try {
      return claim(port);
    } catch (IOException e) {
      return 0;
    }
  }

  /** The port, or any free one for 0. The error names the option that chooses another. */
  public static int claim(InetAddress host, int port, String option) throws IOException {
    try (var socket = new ServerSocket(port, 1, host)) {
      return socket.getLocalPort();
    } catch (BindException e) {
      throw new IOException(
          "Port %d cannot be used (%s). Stop what listens there, or choose another with %s."
              .formatted(port, e.getMessage(), option),
          e);
    }
  }
}
