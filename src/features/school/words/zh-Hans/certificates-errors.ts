export const certificatesRefusal = {
  noCertificate: '这份成绩没有带签名的证书。只有已签核的认证考试通过成绩才有。',
  unknownCertificate: '本学校没有颁发过这个编号的证书。',
  signingKeyDamaged: '学校的签名密钥已损坏。须由学校的运维人员从备份中恢复。',
};
