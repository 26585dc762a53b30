<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sceneflow</groupId>
    <artifactId>sceneflow-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>sceneflow-gdx</artifactId>
  <name>SceneFlow for libGDX</name>
  <description>Plays a flow inside libGDX, on the game's own backend.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-core</artifactId>
    </dependency>
    <!-- Provided, or Gradle would raise a game's libGDX to this version and leave its backend behind. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-freetype</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-freetype-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
    <!-- A font file for the canvas to draw. -->
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-roboto</artifactId>
      <version>2.137</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-devtools</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <!-- The virtual display, without the runtime's own LWJGL. -->
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-runtime</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- No descriptor, since libGDX has none. -->
            <manifestEntries>
              <Automatic-Module-Name>dev.sceneflow.gdx</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- Or Mesa would answer a request for ES 2.0 with a later version, and forgive more. -->
            <MESA_GLES_VERSION_OVERRIDE>2.0</MESA_GLES_VERSION_OVERRIDE>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
