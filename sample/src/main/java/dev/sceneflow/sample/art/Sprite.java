package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Image;
import java.util.List;

/** A small picture, with a letter for each pixel's colour. An entity's type names its sprite. */
public enum Sprite {
  HERO(
      """
      ...kkkk...
      ..krrrrk..
      .krrrrrrk.
      .kRRssssk.
      .kRsskskk.
      .kRRssssk.
      ..kRRrrk..
      .kbbbbbbk.
      .ksbbbbsk.
      ..knyynk..
      ..kBkkBk..
      ..kk..kk..
      """),
  ELDER(
      """
      ...kkkk....y
      ..kppppk..kn
      .kppppppk.kn
      .kPsksksk.kn
      .kPwssswk.kn
      .kPwwwwwkksn
      .kpPwwwPppkn
      .kppPwPpk.kn
      .kppppppk.kn
      .kppppppk.kn
      kPPPPPPPPkkn
      kkkkkkkkkk..
      """),
  SLIME(
      """
      ...kkkkk...
      ..kccccck..
      .kcwwcccck.
      kccwccccbck
      kccckcckcck
      kccckcckcck
      kbccccccbbk
      .kkkkkkkkk.
      """),
  BAT(
      """
      kk...k.k...kk
      kpk.kpkpk.kpk
      kppkkpppkkppk
      kpppPypyPpppk
      kpkpPpppPpkpk
      .k.kkPwPkk.k.
      .....kkk.....
      .............
      .............
      """),
  BRAMBLE(
      """
      ..k....k....k..
      .kwk..kwk..kwk.
      .kRk.kkRkk.kRk.
      ..kRkRRRRRkRk..
      .kkRRRrrRRRRkk.
      kwRRRRRRRkRRRwk
      .kRrrRkRRRRrRk.
      .kRRRRRRrRRRRk.
      kwRRkRRRRRkRRwk
      .kkkkkkkkkkkkk.
      """),
  COIN(
      """
      ..kkk..
      .kyyyk.
      kywyyok
      kywyyok
      kyyyyok
      .kyook.
      ..kkk..
      """),
  EMBER(
      """
      ....o....
      ...oo....
      ...ooo.o.
      .o.oyooo.
      .ooyyyoo.
      ooyywyyoo
      oyywwwyyo
      oyywwwyyo
      .oyywyyo.
      ..ooooo..
      """),
  HEART(
      """
      .kkk.kkk.
      krwrkrrrk
      krrrrrrrk
      krrrrrrRk
      .krrrrRk.
      ..krrRk..
      ...kRk...
      ....k....
      """),
  KEY(
      """
      .kkk......
      kyyykkkkkk
      kykyyyyyyk
      kyyykkykyk
      .kkk..kkk.
      """),
  LOGO(
      """
      wwwwww.ww...ww.wwwww..wwwwww.wwwww.
      yyyyyy.yyy.yyy.yyyyyy.yyyyyy.yyyyyy
      yyRRRR.yyyyyyy.yyRRyy.yyRRRR.yyRRyy
      yyyyy..yyRyRyy.yyyyyR.yyyyy..yyyyyy
      ooRRR..oo.R.oo.ooRRoo.ooRRR..oooooR
      oo.....oo...oo.oo..oo.oo.....ooRRoo
      oooooo.oo...oo.oooooo.oooooo.oo..oo
      rrrrrr.rr...rr.rrrrrR.rrrrrr.rr..rr
      RRRRRR.RR...RR.RRRRR..RRRRRR.RR..RR
      """);

  private final String rows;

  Sprite(String rows) {
    this.rows = rows;
  }

  /** Paints this sprite, for {@code scope} to own. */
  public Image paint(SceneScope scope) {
    List<String> lines = rows.lines().toList();
    Pixels pixels = new Pixels(lines.get(0).length(), lines.size());
    for (int y = 0; y < pixels.height; y++) {
      for (int x = 0; x < pixels.width; x++) {
        char letter = lines.get(y).charAt(x);
        if (letter != '.') {
          pixels.set(x, y, color(letter));
        }
      }
    }
    return pixels.toImage(scope);
  }

  private int color(char letter) {
    return switch (letter) {
      case 'k' -> 0x1A1423;
      case 'w' -> 0xFFF6E0;
      case 's' -> 0xF2C29B;
      case 'r' -> 0xE5484D;
      case 'R' -> 0x8A2B45;
      case 'o' -> 0xF58A34;
      case 'y' -> 0xFFD45E;
      case 'n' -> 0x8A5A3B;
      case 'c' -> 0x6FE0D0;
      case 'b' -> 0x4A86CF;
      case 'B' -> 0x2B4680;
      case 'p' -> 0xA07FD8;
      case 'P' -> 0x654C9E;
      default -> throw new IllegalStateException(this + " uses the unknown colour " + letter);
    };
  }
}
