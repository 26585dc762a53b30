<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor name="SceneFlow game"
    xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.2.0">
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
    </fileSet>
    <fileSet>
      <directory>src/main/resources</directory>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>.gitignore</include>
      </includes>
    </fileSet>
    <fileSet encoding="UTF-8">
      <directory>.github</directory>
    </fileSet>
  </fileSets>
</archetype-descriptor>
