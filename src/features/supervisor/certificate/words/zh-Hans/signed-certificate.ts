export const signedCertificate = {
  save: '保存签名文件',
  issued: '由 {{school}} 颁发并作数字签名',
  issued_unnamed: '由学校颁发并作数字签名',
  scan: '扫描二维码或打开页底的地址，即可查看证书今天是否有效。',
  proctored: '有监考：在主管监督下应试',
  attachment: '带签名的证书',
  scope: '本应用只考查流程与规则，不考查手法。本证书不能代替实台考核。Dragon Head 应用未获任何监管机构或赌场认可。',
  proves: '学校已对这份 PDF 及其附件签名，伪造或改动都能查出。签名不能证明是谁在操作设备，或是否无人帮助。',
};
