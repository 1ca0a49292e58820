import type { Messages } from "./translate.ts";

export const sheetMessages = {
  export: { en: "Export CSV", ko: "CSV 내보내기", ja: "CSVを書き出す", zh: "导出 CSV" },
  import: { en: "Import CSV", ko: "CSV 가져오기", ja: "CSVを読み込む", zh: "导入 CSV" },
  intro: {
    en: "Rows are matched by ID, and new IDs are added. Rows and columns that the file leaves out stay as they are.",
    ko: "행은 ID로 찾고, 새 ID는 추가합니다. 파일에 없는 행과 열은 그대로 둡니다.",
    ja: "行はIDで照合し、新しいIDは追加します。ファイルにない行と列はそのまま残ります。",
    zh: "按 ID 匹配各行，新 ID 会被添加。文件中没有的行和列保持不变。",
  },
  choose: { en: "Choose a file", ko: "파일 선택", ja: "ファイルを選ぶ", zh: "选择文件" },
  limit: {
    en: "A CSV file of up to {megabytes} MB.",
    ko: "{megabytes}MB 이하의 CSV 파일",
    ja: "{megabytes}MBまでのCSVファイル",
    zh: "不超过 {megabytes} MB 的 CSV 文件",
  },
  encoding: { en: "Encoding", ko: "인코딩", ja: "文字コード", zh: "编码" },
  encodingHint: {
    en: "Google Sheets and Excel's “CSV UTF-8” save UTF-8. Excel's plain “CSV” uses the encoding of the computer's language.",
    ko: "Google 스프레드시트와 Excel의 “CSV UTF-8”은 UTF-8입니다. 한국어 Excel의 일반 “CSV”는 CP949입니다.",
    ja: "GoogleスプレッドシートとExcelの「CSV UTF-8」はUTF-8です。日本語版Excelの通常の「CSV」はShift_JISです。",
    zh: "Google 表格和 Excel 的“CSV UTF-8”是 UTF-8。中文版 Excel 的普通“CSV”是 GB18030。",
  },
  refused: {
    en: "Nothing was imported. Problems in the file: {count}",
    ko: "아무것도 가져오지 않았습니다. 파일의 문제: {count}건",
    ja: "何も読み込んでいません。ファイルの問題：{count}件",
    zh: "未导入任何内容。文件中的问题：{count} 个",
  },
  row: { en: "Row {row}", ko: "{row}행", ja: "{row}行目", zh: "第 {row} 行" },
  cell: {
    en: "Row {row}, column {column}",
    ko: "{row}행, {column} 열",
    ja: "{row}行目、{column} 列",
    zh: "第 {row} 行，{column} 列",
  },
  more: { en: "And {count} more.", ko: "외 {count}건", ja: "ほか{count}件", zh: "另有 {count} 个。" },
  unchanged: {
    en: "The file matches your draft, so there is nothing to import.",
    ko: "파일이 초안과 같아서 가져올 내용이 없습니다.",
    ja: "ファイルは下書きと同じため、読み込む内容はありません。",
    zh: "文件与草稿一致，没有可导入的内容。",
  },
  changes: {
    en: "Changes in the file: {count}",
    ko: "파일의 변경 사항: {count}건",
    ja: "ファイルの変更点：{count}件",
    zh: "文件中的更改：{count} 项",
  },
  showAll: { en: "Show all {count}", ko: "{count}건 모두 보기", ja: "{count}件すべて表示", zh: "显示全部 {count} 项" },
  wouldFail: {
    en: "You can save this, but the draft cannot be published until these are settled:",
    ko: "저장할 수는 있지만, 아래 문제를 해결해야 초안을 게시할 수 있습니다.",
    ja: "保存はできますが、次の問題を解決するまで下書きは公開できません。",
    zh: "可以保存，但解决以下问题后才能发布草稿：",
  },
} satisfies Messages;

export const encodingNames = {
  "utf-8": { en: "UTF-8", ko: "UTF-8", ja: "UTF-8", zh: "UTF-8" },
  "euc-kr": { en: "CP949 (Korean)", ko: "CP949 (한국어)", ja: "CP949（韓国語）", zh: "CP949（韩语）" },
  shift_jis: {
    en: "Shift_JIS (Japanese)",
    ko: "Shift_JIS (일본어)",
    ja: "Shift_JIS（日本語）",
    zh: "Shift_JIS（日语）",
  },
  gb18030: { en: "GB18030 (Chinese)", ko: "GB18030 (중국어)", ja: "GB18030（中国語）", zh: "GB18030（中文）" },
  "windows-1252": {
    en: "Windows-1252 (Western)",
    ko: "Windows-1252 (서유럽어)",
    ja: "Windows-1252（西欧）",
    zh: "Windows-1252（西欧）",
  },
  "utf-16": {
    en: "UTF-16 (Unicode text)",
    ko: "UTF-16 (유니코드 텍스트)",
    ja: "UTF-16（Unicodeテキスト）",
    zh: "UTF-16（Unicode 文本）",
  },
} satisfies Messages;

export const fileProblems = {
  tooLarge: {
    en: "The file is larger than {megabytes} MB.",
    ko: "파일이 {megabytes}MB보다 큽니다.",
    ja: "ファイルが{megabytes}MBを超えています。",
    zh: "文件超过 {megabytes} MB。",
  },
  unreadable: {
    en: "The file could not be opened. Choose it again.",
    ko: "파일을 열 수 없습니다. 다시 선택하세요.",
    ja: "ファイルを開けません。選び直してください。",
    zh: "无法打开文件，请重新选择。",
  },
  workbook: {
    en: "This is a workbook such as .xlsx, or a zip file. Save the sheet as “CSV UTF-8” and choose that file.",
    ko: ".xlsx 같은 통합 문서이거나 압축 파일입니다. 시트를 “CSV UTF-8”로 저장한 뒤 그 파일을 선택하세요.",
    ja: ".xlsxなどのブックか圧縮ファイルです。シートを「CSV UTF-8」で保存し、そのファイルを選んでください。",
    zh: "这是 .xlsx 之类的工作簿或压缩文件。请将工作表另存为“CSV UTF-8”后再选择。",
  },
  wrongEncoding: {
    en: "The file is not text in this encoding. Pick another encoding, or save the sheet as “CSV UTF-8”.",
    ko: "이 인코딩의 텍스트 파일이 아닙니다. 다른 인코딩을 고르거나 시트를 “CSV UTF-8”로 저장하세요.",
    ja: "この文字コードのテキストではありません。別の文字コードを選ぶか、シートを「CSV UTF-8」で保存してください。",
    zh: "文件不是此编码的文本。请选择其他编码，或将工作表另存为“CSV UTF-8”。",
  },
  empty: { en: "The file is empty.", ko: "파일이 비어 있습니다.", ja: "ファイルが空です。", zh: "文件是空的。" },
  noHeader: {
    en: "None of the first {rows} rows is a header with an “id” column. Check the file and its encoding.",
    ko: "처음 {rows}행 안에 “id” 열이 있는 머리글이 없습니다. 파일과 인코딩을 확인하세요.",
    ja: "先頭{rows}行に「id」列のある見出しがありません。ファイルと文字コードを確認してください。",
    zh: "前 {rows} 行中没有含“id”列的表头。请检查文件及其编码。",
  },
  noRows: {
    en: "There are no rows under the header.",
    ko: "머리글 아래에 행이 없습니다.",
    ja: "見出しの下に行がありません。",
    zh: "表头下面没有数据行。",
  },
  tooMany: {
    en: "This list holds at most {max} entries.",
    ko: "이 목록에는 최대 {max}개까지 넣을 수 있습니다.",
    ja: "このリストは最大{max}件です。",
    zh: "此列表最多容纳 {max} 项。",
  },
  aboveHeader: {
    en: "This looks like an entry, but it is above the header. Move it below, or delete it.",
    ko: "데이터로 보이는 행이 머리글 위에 있습니다. 아래로 옮기거나 삭제하세요.",
    ja: "データらしい行が見出しより上にあります。下へ移すか削除してください。",
    zh: "此行像是数据，却在表头上方。请移到下方或删除。",
  },
  brokenQuote: {
    en: "A quotation mark opens a cell and does not close it. Close it, and double any inside the cell.",
    ko: "셀을 여는 큰따옴표가 제대로 닫히지 않았습니다. 따옴표를 닫고, 셀 안의 따옴표는 두 번 쓰세요.",
    ja: "セルを開く引用符が正しく閉じていません。閉じたうえで、セル内の引用符は2つ重ねてください。",
    zh: "单元格开头的引号没有正确闭合。请闭合它，单元格内的引号需写两次。",
  },
  unknownColumn: {
    en: "This list has no such column. Delete it, or use a heading from an export.",
    ko: "이 목록에 없는 열입니다. 삭제하거나 내보낸 파일의 머리글을 쓰세요.",
    ja: "このリストにない列です。削除するか、書き出したファイルの見出しを使ってください。",
    zh: "此列表没有这一列。请删除，或使用导出文件中的表头。",
  },
  ambiguousColumn: {
    en: "This heading could mean several columns. Use one of: {options}.",
    ko: "여러 열을 뜻할 수 있는 머리글입니다. 다음 중 하나를 쓰세요: {options}",
    ja: "複数の列に当てはまる見出しです。次のいずれかにしてください：{options}",
    zh: "此表头可能指多列。请使用其中之一：{options}",
  },
  repeatedColumn: {
    en: "This repeats column {first}. Delete one of them.",
    ko: "{first} 열과 중복됩니다. 하나를 삭제하세요.",
    ja: "{first} 列と重複しています。どちらかを削除してください。",
    zh: "与 {first} 列重复，请删除其中一列。",
  },
  ragged: {
    en: "The header has {expected} cells and this row has {found}. Look for a missing cell, or a comma outside quotation marks.",
    ko: "이 행은 셀이 {found}개인데 머리글은 {expected}개입니다. 빠진 셀이나 따옴표 밖의 쉼표가 있는지 확인하세요.",
    ja: "この行のセルは{found}個、見出しは{expected}個です。セルの不足や、引用符の外のカンマを確認してください。",
    zh: "此行有 {found} 个单元格，而表头有 {expected} 个。请检查是否缺少单元格，或引号外有逗号。",
  },
  noHeading: {
    en: "This cell is filled, but its column has no heading.",
    ko: "값이 있지만 이 열에는 머리글이 없습니다.",
    ja: "値がありますが、この列には見出しがありません。",
    zh: "此单元格有内容，但该列没有表头。",
  },
  tooWide: {
    en: "The header has more than {max} columns.",
    ko: "머리글의 열이 {max}개를 넘습니다.",
    ja: "見出しの列が{max}個を超えています。",
    zh: "表头超过 {max} 列。",
  },
} satisfies Messages;

export const cellProblems = {
  repeatedId: {
    en: "“{text}” is also the ID of row {first}.",
    ko: "“{text}”은(는) {first}행의 ID와 같습니다.",
    ja: "「{text}」は{first}行目のIDと同じです。",
    zh: "“{text}”与第 {first} 行的 ID 相同。",
  },
  notId: {
    en: "“{text}” cannot be an ID. Use up to 32 letters, digits and hyphens, starting with a small letter.",
    ko: "“{text}”은(는) ID로 쓸 수 없습니다. 영문 소문자로 시작하고 영문자, 숫자, 하이픈으로 32자까지 쓰세요.",
    ja: "「{text}」はIDに使えません。英小文字で始め、英字、数字、ハイフンで32文字までにしてください。",
    zh: "“{text}”不能用作 ID。请以小写字母开头，使用最多 32 个字母、数字和连字符。",
  },
  valueNeeded: {
    en: "This cell cannot be empty.",
    ko: "이 셀은 비워 둘 수 없습니다.",
    ja: "このセルは空にできません。",
    zh: "此单元格不能为空。",
  },
  columnNeeded: {
    en: "What this row adds needs this column, and the file does not have it.",
    ko: "이 행이 추가하는 항목에 필요한 열이 파일에 없습니다.",
    ja: "この行が追加する項目に必要な列が、ファイルにありません。",
    zh: "此行新增的内容需要这一列，但文件中没有。",
  },
  notInteger: {
    en: "“{text}” is not a whole number.",
    ko: "“{text}”은(는) 정수가 아닙니다.",
    ja: "「{text}」は整数ではありません。",
    zh: "“{text}”不是整数。",
  },
  ambiguousNumber: {
    en: "“{text}” could have decimals or thousands. Write the whole number in digits alone.",
    ko: "“{text}”은(는) 소수인지 천 단위 구분인지 알 수 없습니다. 정수를 숫자로만 쓰세요.",
    ja: "「{text}」は小数か桁区切りか判断できません。整数を数字だけで書いてください。",
    zh: "无法判断“{text}”是小数还是千位分隔。请只用数字写整数。",
  },
  notPercent: {
    en: "“{text}” is not a percentage from 0 to 100 with up to four decimals.",
    ko: "“{text}”은(는) 소수 넷째 자리까지의 0~100 백분율이 아닙니다.",
    ja: "「{text}」は小数4桁までの0〜100の百分率ではありません。",
    zh: "“{text}”不是 0 到 100 之间、最多四位小数的百分数。",
  },
  fractions: {
    en: "This row's rates look like fractions of 1. Write percentages: 1.5 for 1.5%, not 0.015.",
    ko: "이 행의 확률은 합이 1인 비율로 보입니다. 백분율로 쓰세요. 1.5%는 0.015가 아니라 1.5입니다.",
    ja: "この行の確率は合計1の割合に見えます。百分率で書いてください。1.5%は0.015ではなく1.5です。",
    zh: "此行的概率像是总和为 1 的小数。请写百分数：1.5% 写作 1.5，而不是 0.015。",
  },
  notInstant: {
    en: "“{text}” is not a time with its zone, such as 2026-06-01T09:00+09:00.",
    ko: "“{text}”은(는) 2026-06-01T09:00+09:00처럼 시간대가 있는 시각이 아닙니다.",
    ja: "「{text}」は2026-06-01T09:00+09:00のような時差付きの日時ではありません。",
    zh: "“{text}”不是带时区的时间，例如 2026-06-01T09:00+09:00。",
  },
  notBoolean: {
    en: "“{text}” is neither TRUE nor FALSE.",
    ko: "“{text}”은(는) TRUE도 FALSE도 아닙니다.",
    ja: "「{text}」はTRUEでもFALSEでもありません。",
    zh: "“{text}”既不是 TRUE 也不是 FALSE。",
  },
  notChoice: {
    en: "“{text}” is not one of: {options}.",
    ko: "“{text}”은(는) 쓸 수 없습니다. 가능한 값: {options}",
    ja: "「{text}」は使えません。使える値：{options}",
    zh: "“{text}”不可用。可用的值：{options}",
  },
  notOneLine: {
    en: "Keep this text on one line, with no tabs or line breaks.",
    ko: "탭이나 줄바꿈 없이 한 줄로 쓰세요.",
    ja: "タブや改行を入れず、1行で書いてください。",
    zh: "请写成一行，不要含制表符或换行。",
  },
  lostCharacters: {
    en: "“{text}” lost characters when the file was saved. Save it as “CSV UTF-8”, or delete this column.",
    ko: "“{text}”: 파일을 저장할 때 글자가 깨졌습니다. “CSV UTF-8”로 저장하거나 이 열을 삭제하세요.",
    ja: "「{text}」は保存時に文字が失われています。「CSV UTF-8」で保存するか、この列を削除してください。",
    zh: "“{text}”在保存时丢失了字符。请另存为“CSV UTF-8”，或删除此列。",
  },
} satisfies Messages;
