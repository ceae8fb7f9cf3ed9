package io.ontostream.cli;

/**
 * A picocli command that a module outside the archive adds to the command line, by naming it to
 * {@link java.util.ServiceLoader}.
 */
public interface ExtraCommand {}
