package dev.citegate.citation.linking;

import dev.citegate.citation.syntax.CitingWords;
import dev.citegate.citation.syntax.Tokens;
import java.util.Set;

/** Finds where a Chinese name starts. No space parts it from the words before it, so the list's names come first. */
final class ChineseNames {
    private static final int LONGEST = 30;
    private static final String SURNAMES = """
            王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙馬马朱胡郭何高林羅罗鄭郑梁謝谢宋唐許许韓韩馮冯鄧邓曹彭曾蕭萧肖田董袁潘蔣蒋蔡余杜葉叶程\
            蘇苏魏呂吕丁任沈姚盧卢姜崔鍾鐘钟譚谭陸陆汪范金石廖賈贾夏韋韦傅方白鄒邹孟熊秦邱江尹薛閻阎段雷侯龍龙史陶黎賀贺顧顾毛郝龔龚邵萬万\
            錢钱嚴严戴莫孔湯汤洪賴赖莊庄游詹簡简施柯翁顏颜溫温藍蓝紀纪連连歐欧卓童康阮涂巫尤倪俞殷凌梅甘齊齐伍章岳聶聂辛符饒饶鈕关關""";
    private static final Set<String> DOUBLE_SURNAMES = CitingWords.of("歐陽 欧阳 司馬 司马 司徒 上官 諸葛 诸葛 張簡 范姜 夏侯 皇甫 東方 东方");
    /** Characters that end the words before a name: 根據, 參見, 引自, 如. */
    private static final String LEAD_IN_ENDS = "據据見见自如照閱阅與与和及";

    private static final String GROUP_ENDS = "部院局署會会所處处府廳厅";

    private ChineseNames() {}

    /** Where the name that ends before a token starts; {@code to} if no name ends there. */
    static int start(Tokens t, int to, AuthorIndex index, boolean inProse) {
        int run = to;
        while (t.isHan(run - 1) && run > to - LONGEST) {
            run--;
        }
        int word = to - 2;
        while (word > run && !t.is(word - 1, LEAD_IN_ENDS)) {
            word--;
        }
        for (int from = run; from < to - 1; from++) {
            // Within brackets a name stands alone, so the end of a longer one is not it.
            if (index.hasName(t.text(from, to)) && (inProse || from <= word || to - from > 2)) {
                return from;
            }
        }
        if (word < run) {
            return to;
        }
        if (!inProse) {
            return word;
        }
        return t.is(to - 1, GROUP_ENDS) && to - word <= 10 && t.is(word - 1, LEAD_IN_ENDS)
                ? word
                : personStart(t, run, to);
    }

    /** Whether some characters could be a person's or an institution's name. */
    static boolean isPlausible(Tokens t, int from, int to) {
        return personStart(t, from, to) == from || t.is(to - 1, GROUP_ENDS + "學学心織织社行司");
    }

    private static int personStart(Tokens t, int run, int to) {
        if (to - run >= 4 && DOUBLE_SURNAMES.contains(t.text(to - 4, to - 2))) {
            return to - 4;
        }
        for (int from = Math.max(run, to - 3); from <= to - 2; from++) {
            if (t.is(from, SURNAMES)) {
                return from;
            }
        }
        return to;
    }
}
