package io.ontostream.core.finding;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The name of a kind of finding or problem. Several checks may report one kind. */
public enum Code {
  MISSING_AXIOM(Group.TEXT_AGAINST_LOGIC),
  UNDEFINED_AXIOM(Group.TEXT_AGAINST_LOGIC),
  MISUSED_OPERATOR(Group.TEXT_AGAINST_LOGIC),
  WRONG_TERM(Group.TEXT_AGAINST_LOGIC),

  DOMAIN_RANGE_MISMATCH(Group.RESTRICTIONS),
  RESTRICTION_IN_RANGE(Group.RESTRICTIONS),
  EQUIVALENCE_OVERRESTRICTS(Group.RESTRICTIONS),
  WRONG_CONSTRAINT(Group.RESTRICTIONS),
  TRIVIAL_UNIVERSAL(Group.RESTRICTIONS),
  WRONG_CLASS(Group.RESTRICTIONS),
  MISSING_CLOSURE(Group.RESTRICTIONS),
  OTHER(Group.RESTRICTIONS),

  UNSATISFIABLE(Group.LOGIC),
  INCONSISTENT(Group.LOGIC),
  INHERITED_CONTRADICTION(Group.LOGIC),
  ACCIDENTAL_EQUIVALENCE(Group.LOGIC),
  DEPRECATED_TERM(Group.LOGIC),
  UNSUPPORTED_AXIOM(Group.LOGIC),

  SYNTAX_ERROR(Group.INPUT),
  UNREADABLE_INPUT(Group.INPUT),
  LIMIT_EXCEEDED(Group.INPUT),
  INVALID_SETTINGS(Group.INPUT),
  MISSING_IMPORT(Group.INPUT),
  NOT_UNDERSTOOD(Group.INPUT),
  MALFORMED_EXPRESSION(Group.INPUT),
  UNDECLARED_PROPERTY(Group.INPUT),
  ILLEGAL_PUNNING(Group.INPUT),
  SKIPPED_FILE(Group.INPUT),
  UNCLEAR_SOURCE(Group.INPUT),

  BROKEN_QUESTION(Group.ACCEPTED_QUESTIONS),
  UNREAD_QUESTION(Group.ACCEPTED_QUESTIONS),

  UNDECIDED(Group.UNCHECKED),
  UNREAD_DEFINITION(Group.UNCHECKED),

  HOUSEKEEPING(Group.HOUSEKEEPING);

  /** What a code is about. */
  public enum Group {
    TEXT_AGAINST_LOGIC,
    RESTRICTIONS,
    LOGIC,
    INPUT,
    ACCEPTED_QUESTIONS,
    UNCHECKED,
    HOUSEKEEPING
  }

  private final Group group;

  Code(Group group) {
    this.group = group;
  }

  /** A group's codes, by name. */
  public static List<Code> of(Group group) {
    return Arrays.stream(values())
        .filter(code -> code.group == group)
        .sorted(Comparator.comparing(Code::name))
        .toList();
  }

  /** Whether a problem with this code leaves something unchecked, however old the problem is. */
  public static boolean leavesAGap(String code) {
    return Stream.of(MISSING_IMPORT, UNDECIDED, INCONSISTENT)
        .anyMatch(gap -> gap.name().equals(code));
  }

  public Group group() {
    return group;
  }

  /** The id of the check that is named after this code, where there is one. */
  public String checkId() {
    return name().toLowerCase(Locale.ROOT);
  }
}
