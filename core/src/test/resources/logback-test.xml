<!-- The parsers and reasoners log each fault that the tests plant. -->
<configuration>
  <root level="OFF"/>
</configuration>
