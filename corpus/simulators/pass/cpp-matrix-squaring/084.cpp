#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef vector<double> vd;
typedef vector<vd> mat;
const int S=120;

mat sq(const mat&a){
    mat c(S,vd(S));
    rep(i,S)rep(k,S)rep(j,S)c[i][j]+=a[i][k]*a[k][j];
    return c;
}
void add(vd&row,int x,int d,double p){
    vector<int> to;
    if(x==30)x=10;
    if(x==2||x==17||x==33)to={0,10};
    if(x==7)to={0,10,11,24,39,5,15,15,12,4};
    if(x==22)to={0,10,11,24,39,5,25,25,28,19};
    if(x==36)to={0,10,11,24,39,5,5,5,12,33};
    for(int y:to)add(row,y,d,p/16);
    row[x*3+d]+=p*(16-to.size())/16;
}
string solve(int n){
    mat m(S,vd(S));
    rep(x,40)rep(d,3)rep(a,n)rep(b,n){
        int e=a==b?d+1:0;
        if(e==3)add(m[x*3+d],10,0,1.0/n/n);
        else add(m[x*3+d],(x+a+b+2)%40,e,1.0/n/n);
    }
    rep(i,14)m=sq(m);
    vd pr(40);
    rep(i,S)pr[i/3]+=m[0][i];
    string s;
    rep(i,3){
        int k=max_element(pr.begin(),pr.end())-pr.begin();
        s+=char('0'+k/10);s+=char('0'+k%10);
        pr[k]=-1;
    }
    return s;
}
int main(){cout<<solve(4)<<endl;}
